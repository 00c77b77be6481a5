export interface Formation {
  name: string;
  /** From the middle of one place to the middle of the next. */
  pitch: number;
  /** One letter a place, from `BREEDS`. Stored runs depend on these maps: add one, never edit one. */
  rows: readonly string[];
}

// prettier-ignore
const TABLE = {
  ranks: { name: 'The ranks', pitch: 16, rows: [
    '33333333333',
    '22222222222',
    '22222222222',
    '11111111111',
    '11111111111',
  ] },
  patrol: { name: 'First contact', pitch: 30, rows: [
    'iiiiiiii',
    'mmmmmmmm',
    'jjjjjjjj',
  ] },
  convoy: { name: 'Supply run', pitch: 22, rows: [
    'iiiiiiiii',
    'm$mmmmm$m',
    '.mmmmmmm.',
    '..jjjjj..',
    '...jjj...',
  ] },
  wings: { name: 'Swifts', pitch: 21, rows: [
    'VV..V.V..VV',
    'iiV.i$i.Vii',
    '.mmmmmmmmm.',
    '..jjj.jjj..',
    '...j...j...',
  ] },
  warden: { name: 'The Warden', pitch: 22, rows: [
    'm.......m',
    'j$..W..$j',
    'jj.....jj',
  ] },
  phalanx: { name: 'Iron beetles', pitch: 22, rows: [
    'iiii$iiii',
    'mmmmmmmmm',
    'jBjjBjjBj',
    'BBBBBBBBB',
  ] },
  watch: { name: 'The watchers', pitch: 22, rows: [
    'G.G.$.G.G',
    'imimimimi',
    'mGmmGmmGm',
    'j.j.j.j.j',
    '.B.G.G.B.',
  ] },
  wheel: { name: 'The wheel', pitch: 19, rows: [
    '..BiiiB..',
    '.V.mmm.V.',
    'im.GBG.mi',
    'im.B$B.mi',
    'im.GBG.mi',
    '.V.mmm.V.',
    '..BiiiB..',
  ] },
  queen: { name: 'The Queen', pitch: 22, rows: [
    'P.......P',
    'V$..Q..$V',
    'PP.....PP',
  ] },
  nursery: { name: 'Seed pods', pitch: 23, rows: [
    'mPmm$mmPm',
    'PjPjPjPjP',
    'jPjPjPjPj',
    '..B...B..',
  ] },
  reef: { name: 'Urchin reef', pitch: 21, rows: [
    'iUi.iUi.iUi',
    'm$m.mVm.m$m',
    'jVj.jjj.jVj',
    'UjU.UjU.UjU',
    '.B...B...B.',
  ] },
  armada: { name: 'The armada', pitch: 20, rows: [
    'VVVViiiVVVV',
    'GmmP$G$PmmG',
    'iiUiiPiiUii',
    'jjjjBUBjjjj',
    'BB.UBGBU.BB',
  ] },
  overmind: { name: 'The Overmind', pitch: 22, rows: [
    'V$.....$V',
    'GV..O..VG',
    'UB.....BU',
  ] },
} satisfies Record<string, Formation>;

export type FormationId = keyof typeof TABLE;
export const FORMATIONS: Record<FormationId, Formation> = TABLE;
export const FORMATION_IDS = Object.keys(TABLE) as [FormationId, ...FormationId[]];
