// Stage 3 brings lancers, lanterns and bats, and the Queen.
// They come in a zone's first, second, sixth and fourth waves, so that something is always new.
import type { Formation, Zone } from '../../rules/content';
import { formation, giantWave, wave } from '../drafting';

// prettier-ignore
export const FAR_FORMATIONS: Formation[] = [
  formation('queen', 'The Queen', 'loops', `
    PPmm.......mmPP
    iiLs...Q...sLii
    $Vss.......ssV$
    .jjmm.....mmjj.`),
  formation('queen-court', 'The royal court', 'braid', `
    V.ss.......ss.V
    PPss...Q...ssPP
    $Lii.......iiL$
    ...mmjj.jjmm...`),
  formation('icicles', 'Icicles', 'rain', `
    iimmssjjHjjssmmii
    N.mm.Uj...jU.mm.N
    i.jj.ss.$.mm.ss.i
    ..j..i..N..i..j..`),
  formation('snowflake', 'Snowflake', 'fountain', `
    ..sNs..
    .jjimm.
    mLjKmLm
    Nis$siN
    mLmKjLm
    .mmijj.
    ..sNs..`),
  formation('floes', 'Drifting floes', 'zip', `
    mmm..iii..sss..jjj
    mfm..iNi..sUs..jLj
    ..jjj..sss..mmm...
    ..jGj..sK$..mff...`),
  formation('avalanche', 'Avalanche', 'wave', `
    VViissmmjjiissVV
    .BNiKsbmLjNiKsb.
    ..mmjjiissmmmj..
    ...fbPGBNUUfm...`),
  formation('shoal', 'The shoal', 'snake', `
    ..mm...ss...ii..
    mmmmV.sUssV.iNii
    ..jj...mm...ss..
    jjjjP.mfmm$.sKss`),
  formation('medusa', 'The medusa', 'fountain', `
    ....iiiHiii....
    ..ssmmL.Lmmss..
    .jjmmsKsKsmmjj.
    .m.N.j...j.N.m.
    .f...P...P...f.`),
  formation('coral', 'Fan coral', 'braid', `
    V.ss.ii.ii.ss.V
    mmUsjNi$iNjsUmm
    .fmjjLssmLjjmf.
    ...iimmKssii...`),
  formation('bubbles', 'Bubble net', 'loops', `
    jjj.mmm.sss.iii
    jLj.mLm.sss.iLi
    sUs.iNi.mbm.jPj
    .f...s...i...m.`),
  formation('anvil-cloud', 'Anvil cloud', 'pincer', `
    VmmiissjHjssiimmV
    .mmNissj.jssiNmm.
    ...jjmmi$immjj...
    .....sUj.jUs.....`),
  formation('forks', 'Forked lightning', 'wave', `
    iiss..mmjj..ssii
    .iNsU..mmjL..sKN
    ..mmjj..ssii..mm
    ...fmjG..UsN...m`),
  formation('eye', 'Eye of the storm', 'loops', `
    ..mfm..
    .sV.Vj.
    isLNLjj
    N.$H..N
    iiLfLss
    .jj.ss.
    ..mfm..`),
  formation('squall', 'Squall line', 'zip', `
    VVjjssmmiijjssVV
    iiLjKsbmNiLjKsmm
    mmiijjjsjjmmiijj
    b.N.G.U..U.G.N.b`),
  formation('colonnade', 'The colonnade', 'wave', `
    ii.jj.mm.H.ss.ii.jj
    ii.jL.mm.V.sK.ii.Lj
    Ni.jj.mm.$.ss.iN.jj
    BB.GP.ff...UU.BB.PG`),
  formation('chevrons', 'Chevrons', 'pincer', `
    mmjj...iHi...jjmm
    Ummmjj.iNi.jjmmmU
    .ssUmmmL$LmmmUss.
    ..iissUmfmUssii..
    ....BNssKssNB....`),
  formation('honeycomb', 'Honeycomb', 'snake', `
    .ss..ii..mm..jj..
    sKUsiNBimbfmjLPjV
    .mm..jj..ss..ii..
    mbfmjLGjsU$siNBiV
    .ii..ss..jj..mm..`),
  formation('procession', 'The procession', 'loops', `
    VVmmmmmmHmmmmmmVV
    iiNiiBiiiiiBiiNii
    jLjjPjjL$LjjPjjLj
    ssUssKs...sKssUss`),
];

// prettier-ignore
export const FAR_ZONES: Zone[] = [
  { id: 'frost', name: 'Frost Moon', hint: 'Your cannon slides', stage: 3, field: 'open', sky: 'frost', song: 'thinIce',
    rule: { kind: 'ice', grip: 0.3 },
    waves: [
      wave('icicles', { reach: 90, shields: 4 }),
      wave('snowflake', { motion: 'wheel', reach: 180, sink: 0.015, shields: 4, startsLower: 4 }),
      wave('colonnade chevrons', { reach: 70, shields: 4 }),
      wave('queen queen-court', { shields: 3, startsLower: 14 }),
      wave('floes', { motion: 'shear', reach: 80, shields: 4 }),
      wave('avalanche', { sink: 0.05, shields: 4 }),
      wave('honeycomb procession', { reach: 90, shields: 4 }),
      giantWave('kraken', { shields: 3 }),
    ] },
  { id: 'reef', name: 'Feather Reef', hint: 'Bombs float and bounce', stage: 3, field: 'open', sky: 'reef', song: 'afloat',
    rule: { kind: 'lowGravity', pace: 0.7, bounce: 2 },
    waves: [
      wave('shoal', { motion: 'weave', startsLower: 8 }),
      wave('medusa', { motion: 'breathe', reach: 70, startsLower: 8 }),
      wave('colonnade chevrons', { reach: 70, shields: 4 }),
      wave('queen queen-court', { shields: 3, startsLower: 14 }),
      wave('coral', { motion: 'hover', shields: 3 }),
      wave('bubbles', { motion: 'orbit', startsLower: 8 }),
      wave('honeycomb procession', { reach: 90, shields: 4 }),
      giantWave('kraken', { shields: 3 }),
    ] },
  { id: 'thunder', name: 'Thunderhead', hint: 'Lure the lightning', stage: 3, field: 'open', sky: 'thunder', song: 'squall',
    rule: { kind: 'storm', everyTicks: 260, warningTicks: 65, width: 16, damage: 4 },
    waves: [
      wave('anvil-cloud', { reach: 90, shields: 3 }),
      wave('forks', { motion: 'shear', reach: 60, shields: 3 }),
      wave('colonnade chevrons', { reach: 70, shields: 4 }),
      wave('queen queen-court', { shields: 3, startsLower: 14 }),
      wave('eye', { motion: 'wheel', reach: 180, sink: 0.015, startsLower: 4 }),
      wave('squall', { shields: 4 }),
      wave('honeycomb procession', { reach: 90, shields: 4 }),
      giantWave('manta', { shields: 3 }),
    ] },
];
