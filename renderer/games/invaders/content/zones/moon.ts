// Stage 1. Its first wave is the game as it has always begun.
import type { Formation, Zone } from '../../rules/content';
import { formation, giantWave, wave } from '../drafting';

// prettier-ignore
export const MOON_FORMATIONS: Formation[] = [
  { id: 'contact', name: 'First contact', pitch: 30, rows: [
    'iiiiiiii',
    'mmmmmmmm',
    'jjjjjjjj',
  ] },
  formation('quarters', 'Four families', 'zip', `
    ssiimmjjss
    ssiimmjjss
    mmjjssiimm
    mmjjssiimm`),
  formation('stripes', 'Colour guard', 'rain', `
    jjmmiissjj
    jjmmiissjj
    iissjjmmii
    iissjjmmii`),
  formation('arrow', 'The herald', 'fountain', `
    iim$sHs$mii
    jjmms.smmjj
    .jjii.iijj.
    ..ssm.mss..
    ...jm.mj...`),
  formation('crown', 'The crown', 'pincer', `
    H.i..$..i.H
    s.imm.mmi.s
    ssjjm.mjjss
    mmjiisiijmm
    .mss.j.ssm.`),
  formation('standard', 'The standard', 'wave', `
    Hjjjj..ssss
    .iiii$.mmmm
    .mmmm..jjjj
    .ssss..iiii`),
  formation('swifts', 'Swifts', 'loops', `
    VV..V.V..VV
    iiV.s$s.Vii
    issjjsjjssi
    .mmjiiijmm.
    ..m..j..m..`),
  formation('kite', 'The kite', 'snake', `
    V...iVi...V
    VV.ssiss.VV
    .jjsm$msjj.
    ..jiimiij..
    ...mjsjm...`),
  formation('crescent', 'The crescent', 'fountain', `
    V.........V
    VV...$...VV
    mmss.i.ssmm
    .jjssissjj.
    ..jjiiijj..`),
  formation('phalanx', 'Iron beetles', 'wave', `
    mmssi$issmm
    mKsjjijjsKm
    jjmmsKsmmjj
    BBiBBjBBiBB`),
  formation('powder', 'Powder train', 'braid', `
    iijjm$mjjii
    iKjBmKmBjKi
    ssmBsjsBmss
    B.mm.B.mm.B`),
  formation('ram', 'Battering ram', 'zip', `
    jjmm.$.mmjj
    jjmKsssKmjj
    .ssiiKiiss.
    ..iBBBBBi..
    ....BBB....`),
  formation('watch', 'The watchers', 'rain', `
    G.V..H..V.G
    ssmii.iimss
    iimGs$sGmii
    jGssm.mssGj
    .B.jj.jj.B.`),
  formation('owl', 'Night owl', 'loops', `
    V.ii.H.ii.V
    .mGGm.mGGm.
    .mssm$mssm.
    ijjiiKiijji
    .ss.BGB.ss.`),
];

// prettier-ignore
export const MOON_ZONES: Zone[] = [
  { id: 'moon', name: 'The Moon', hint: 'Hold the line', stage: 1, field: 'square', sky: 'moon', song: 'nightWatch',
    waves: [
      wave('contact', { speed: 0.3, reach: 30, hurry: 0, sink: 0, fireChance: 0.005, isPlain: true }),
      // Heat first draws fire here, so they fire less while that is being learned.
      wave('quarters stripes', { fireChance: 0.006, reach: 60, shields: 3, startsLower: 8 }),
      wave('arrow crown standard', { fireChance: 0.01, reach: 60, shields: 3, startsLower: 8 }),
      wave('swifts kite crescent', { fireChance: 0.0125, motion: 'weave', reach: 50, diveEveryTicks: 110, startsLower: 14 }),
      wave('phalanx powder ram', { fireChance: 0.0125, reach: 60, sink: 0.05, shields: 4, startsLower: 8 }),
      wave('watch owl', { fireChance: 0.0125, motion: 'shear', reach: 40, shields: 3, startsLower: 8 }),
      giantWave('gatekeeper', { reach: 120, shields: 2, startsLower: 44 }),
    ] },
];
