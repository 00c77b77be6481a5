// Stage 4 brings bucklers, thorns and wisps, the Overmind, and at last the Mother.
// The thorns wait for a zone's fifth wave, so that its second half has something new.
import type { Formation, Zone } from '../../rules/content';
import { formation, giantWave, wave } from '../drafting';

// prettier-ignore
export const DEEP_FORMATIONS: Formation[] = [
  formation('overmind', 'The Overmind', 'braid', `
    VVww.......wwVV
    iiLs...O...sLii
    $Dss.......ssD$
    .sjbm.....mbjs.`),
  formation('overmind-eye', 'Eye of the Overmind', 'loops', `
    ..Vww.....wwV..
    $mmL...O...Lmm$
    .bmss.....ssmb.
    ...iiDs.sDii...`),
  formation('flare', 'Solar flare', 'fountain', `
    V..ss..H..ss..V
    .mmssii.iissmm.
    jjwLmbK$KbmLwjj
    .ii.DD.s.DD.ii.`),
  formation('sunspots', 'Sunspots', 'rain', `
    sss.iii.jjj.mmm
    sss.iNi.jwj.mbm
    mmm.jLj.sKs.iii
    mfm.sww.sss.DiD`),
  formation('phoenix', 'The phoenix', 'loops', `
    VVm....H....mVV
    .bmmii.w.iimmb.
    ..sTsNjLjNsTs..
    ...jjD$KjDjj...
    .....sT.Ts.....`),
  formation('spiral', 'Spiral arm', 'snake', `
    ..wwss.
    .iN..s.
    Di.K.mb
    jLKHKLj
    bm.$.iD
    .s..Ni.
    .ssww..`),
  formation('horizon', 'Event horizon', 'zip', `
    VVwwiissmmjjssVV
    mbLjNiKsbmLwKsii
    ss..mm$..iii..jj
    sD..fb....ND..wG`),
  formation('jaws', 'The jaws', 'pincer', `
    HiimmssjjjssmmiiH
    .NDbmTKwLwKTmbDN.
    .j.s.i.mmm.i.s.j.
    .w.T.D.f.f.D.T.w.`),
  formation('shards', 'Shards', 'wave', `
    ii..ss..jj..mm.V
    NDi.sKs.wLj.bfm.
    .mm..jj..ii..ss.
    .bfm.wP$.DNi.sUs`),
  formation('fortress', 'The fortress', 'rain', `
    N.N.V..H..V.N.N
    iissmmj.jmmssii
    LwKsbmLmLmbsKwL
    DD.ss.DwD.ss.DD`),
  formation('armada', 'The armada', 'braid', `
    VVVssiiHiissVVV
    wwbmTK$.sKTmbww
    iNjLmmi.immLjNi
    D.TU.Pw.wP.UT.D`),
  formation('skull', 'The skull', 'fountain', `
    ..iiissHssiii..
    .jjLmmmsmmmLjj.
    .ww..bsKsb..ww.
    ..ssmmN$Nmmss..
    ...D.D.D.D.D...`),
  formation('tapestry', 'Tapestry', 'braid', `
    VmiijjssmmiijjssV
    bmNiwLsKbmNiwLsKb
    ssmmiijj$sjjmmiis
    sUfbDNwP.UPwbfNDs`),
  formation('honour-guard', 'Honour guard', 'zip', `
    HmmmmmbbVbbmmmmmH
    sssTTKss$ssKTTsss
    jwwLjjwwLwwjjLwwj
    DiiNDiiD.DiiDNiiD`),
  formation('last-stand', 'The last stand', 'pincer', `
    VVii..ssHss..iiVV
    wwNimmTK$KTmmiNww
    jLjsbfjjLjjfbsjLj
    DD.UT.w...w.TU.DD`),
];

// prettier-ignore
export const DEEP_ZONES: Zone[] = [
  { id: 'corona', name: 'The Corona', hint: 'Your gun never cools', stage: 4, field: 'open', sky: 'corona', song: 'noon',
    rule: { kind: 'sun', heat: 0.55 },
    waves: [
      wave('flare', { motion: 'breathe', reach: 70, shields: 4, startsLower: 8 }),
      wave('sunspots', { motion: 'orbit', shields: 3, startsLower: 8 }),
      wave('overmind overmind-eye', { shields: 3, startsLower: 6 }),
      wave('skull tapestry', { reach: 90, shields: 4 }),
      wave('phoenix', { motion: 'weave', shields: 4, startsLower: 8 }),
      wave('honour-guard last-stand', { reach: 90, shields: 4 }),
      giantWave('mother', { reach: 140, shields: 4 }),
    ] },
  { id: 'maw', name: 'The Maw', hint: 'All falls to the middle', stage: 4, field: 'open', sky: 'maw', song: 'undertow',
    rule: { kind: 'well', pull: 0.8 },
    waves: [
      wave('spiral', { motion: 'wheel', reach: 140, sink: 0.015, shields: 3, startsLower: 4 }),
      wave('horizon', { motion: 'shear', reach: 60, shields: 4 }),
      wave('overmind overmind-eye', { reach: 80, shields: 3, startsLower: 6 }),
      wave('skull tapestry', { reach: 90, shields: 4 }),
      wave('jaws', { motion: 'hover', reach: 40, shields: 4 }),
      wave('honour-guard last-stand', { reach: 90, shields: 4 }),
      giantWave('mother', { reach: 140, shields: 4 }),
    ] },
  { id: 'belt', name: 'Shatter Belt', hint: 'Hot shots break meteors', stage: 4, field: 'open', sky: 'belt', song: 'rubble',
    rule: { kind: 'meteors', everyTicks: 130, points: 100 },
    waves: [
      wave('shards', { motion: 'weave', shields: 4, startsLower: 8 }),
      wave('fortress', { shields: 5 }),
      wave('overmind overmind-eye', { shields: 3, startsLower: 6 }),
      wave('skull tapestry', { reach: 90, shields: 4 }),
      wave('armada', { motion: 'shear', reach: 70, shields: 4 }),
      wave('honour-guard last-stand', { reach: 90, shields: 4 }),
      giantWave('mother', { reach: 140, shields: 4 }),
    ] },
];
