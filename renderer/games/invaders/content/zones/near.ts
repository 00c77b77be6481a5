// Stage 2 brings pods, flits and urchins, and the Warden.
// They come in a zone's first, second, sixth and fourth waves, so that something is always new.
import type { Formation, Zone } from '../../rules/content';
import { formation, giantWave, wave } from '../drafting';

// prettier-ignore
export const NEAR_FORMATIONS: Formation[] = [
  formation('warden', 'The Warden', 'pincer', `
    mmjj.......jjmm
    ssii...W...iiss
    $Vss.......ssV$
    .jjmm.....mmjj.`),
  formation('warden-keep', 'Keep of the Warden', 'rain', `
    $V...........V$
    ii.....W.....ii
    ii.ss.....ss.ii
    mm.ssjjKjjss.mm`),
  formation('caravan', 'The caravan', 'wave', `
    ..ii...ss...mm..
    .jiij.msms.issi.
    jjPPjjmmmmmmissi
    .s..s..j.j..m.m.`),
  formation('pyramid', 'The pyramid', 'rain', `
    .......H.......
    .....ssKss.....
    ...mmiiPiijj...
    .jjssmmsmmssii.
    iiff.jjjjj.ffmm`),
  formation('dust-devil', 'Dust devil', 'snake', `
    VVssiimmjjssiVV
    .jjssssPPmmiii.
    ...mmffiiss$...
    .....iiKjj.....
    ......sfs......`),
  formation('dunes', 'Shifting dunes', 'zip', `
    ssmm..iijj..ssmm
    sUmfP.iBjG.PsUmf
    ..jjsss.mmii..jj
    ..PjKs..fmBi..Gj`),
  formation('facets', 'Facets', 'braid', `
    ..i....s....j..
    .mim..jsj..iji.
    mmsmmjP$Pjimsmi
    .jjj..mmm..sss.
    ..s....m....P..`),
  formation('twins', 'Looking glass', 'pincer', `
    Hssiimm.mmiissH
    .jjPssf.fssPjj.
    .mmjjiiiiijjmm.
    ..fsmm...mmsf..`),
  formation('chandelier', 'The chandelier', 'fountain', `
    ii.ss..H..ss.ii
    ii.sKmm.mmKs.ii
    P.jjiiV$Viijj.P
    f.mm.ss.ss.mm.f
    ..s...j.j...s..`),
  formation('prism', 'The prism', 'loops', `
    VjjmmiiiiimmjjV
    .jPmfiBsBifmPj.
    ..ssjjmUmjjss..
    ....iisKsii....
    ......fGf......`),
  formation('crates', 'Stacked crates', 'zip', `
    iii.sss.jjj.mmm
    iKi.s$s.jPj.mmm
    mmm.jjj.sss.iii
    mmm.jGj.sss.iBi`),
  formation('gantry', 'The gantry', 'rain', `
    HiissmmjjmmssiiH
    .BB..PjjjjP..BB.
    .ss..mm..ii..jj.
    .sf..jj..ss..fs.`),
  formation('cog', 'The cog', 'loops', `
    ..sss..
    .isKsj.
    iiP.Pjj
    fm.$.mf
    jjP.Pii
    .jmKmi.
    ..mfm..`),
  formation('convoy', 'Ore convoy', 'snake', `
    VmmmiisssjjmmmV
    jjPPmmffiiBBssU
    ssiijjKKmmssjjm
    .B..U..G..U..B.`),
  formation('banners', 'Banners', 'zip', `
    iiiiii..H..mmmmmm
    jjjjPP.sss.ffmmmm
    ssssss.iBi.jjjjPP
    mmmmff.jGj.ssssss`),
  formation('chequers', 'Chequers', 'braid', `
    iijjmmssiijjmmssii
    iBjPmfssiBjPmfssiB
    mmssiijjm$ssiijjmm
    mfsKiBjGmfsKiBjGmf`),
  formation('great-wall', 'The great wall', 'rain', `
    VmmmmmmmHmmmmmmmV
    jPjjGjjP$PjjGjjPj
    sssUssKsssKssUsss
    BiiBiiBi.iBiiBiiB`),
  formation('invader', 'A familiar face', 'fountain', `
    ...f.......f...
    ..ssiiiHiiiss..
    .mmB.PjjjP.Bmm.
    jjmmssK$Kssmmjj
    j.U.iiBBBii.U.j`),
];

// prettier-ignore
export const NEAR_ZONES: Zone[] = [
  { id: 'dunes', name: 'Rust Dunes', hint: 'Wind bends every shot', stage: 2, field: 'open', sky: 'dunes', song: 'caravan',
    rule: { kind: 'wind', strength: 0.9, everyTicks: 780 },
    waves: [
      wave('caravan', { shields: 4 }),
      wave('pyramid', { shields: 4 }),
      wave('banners chequers', { reach: 90, shields: 4 }),
      wave('warden warden-keep', { shields: 3, startsLower: 6 }),
      wave('dust-devil', { motion: 'orbit', startsLower: 8 }),
      wave('dunes', { motion: 'weave', shields: 4, startsLower: 8 }),
      wave('great-wall invader', { reach: 90, shields: 4 }),
      giantWave('scarab', { shields: 3 }),
    ] },
  { id: 'gardens', name: 'Glass Gardens', hint: 'Mirrors split shots', stage: 2, field: 'open', sky: 'crystals', song: 'prisms',
    rule: { kind: 'mirrors', count: 3, speed: 0.45 },
    waves: [
      wave('facets'),
      wave('twins', { motion: 'breathe', reach: 60, startsLower: 6 }),
      wave('banners chequers', { reach: 90, shields: 4 }),
      wave('warden warden-keep', { startsLower: 6 }),
      wave('chandelier', { motion: 'hover' }),
      wave('prism', { motion: 'shear', reach: 60 }),
      wave('great-wall invader', { reach: 90, shields: 4 }),
      giantWave('empress'),
    ] },
  { id: 'yards', name: 'Ring Yards', hint: 'Moving shields block you', stage: 2, field: 'open', sky: 'rings', song: 'shiftWork',
    rule: { kind: 'conveyor', speed: 0.5 },
    waves: [
      wave('crates', { shields: 5 }),
      wave('gantry', { shields: 5 }),
      wave('banners chequers', { reach: 90, shields: 4 }),
      wave('warden warden-keep', { shields: 5, startsLower: 6 }),
      wave('cog', { motion: 'wheel', reach: 200, sink: 0.015, shields: 5, startsLower: 4 }),
      wave('convoy', { motion: 'shear', shields: 5 }),
      wave('great-wall invader', { reach: 90, shields: 4 }),
      giantWave('anvil', { shields: 5 }),
    ] },
];
