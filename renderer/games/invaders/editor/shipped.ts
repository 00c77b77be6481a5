// The levels that come with the game, as the strokes that make them.
import type { Step } from '#games/edits';
import { afterSteps, changed, drag } from '#games/edits';
import type { NamedLevel } from '#games/levels';
import { EMPTY_PLACE } from '../rules/problems';
import { callGiant, changeWave, drawEntrance, mirror, paint } from './edits';
import { MIDDLE_COLUMN, middleOfCell } from './grid';
import type { Level, Wave } from './level';
import { FIRST_WAVE, onGrid } from './level';

/** `half` is the left half, as far as the middle column. It is painted, and then mirrored. */
function wave(
  name: string,
  settings: Partial<Wave>,
  half: string,
  ...more: Step<Level>[]
): Step<Level>[] {
  const turnPage: Step<Level> = (draft) => ({
    ...changed(draft, { waves: [...draft.level.waves, { ...FIRST_WAVE, rows: onGrid([]) }] }),
    page: draft.level.waves.length,
  });
  const presses = half
    .trim()
    .split(/\s+/)
    .flatMap((letters, row) =>
      Array.from(letters).flatMap((letter, at) => {
        const { x, y } = middleOfCell({ column: MIDDLE_COLUMN + 1 - letters.length + at, row });
        return letter === EMPTY_PLACE ? [] : drag(paint(letter), x, y);
      }),
    );
  return [
    turnPage,
    ...presses,
    drag(mirror, 0, 0),
    ...more,
    (draft) => changeWave(draft, { name, ...settings }),
  ];
}

const giant = (id: string): Step<Level> => drag(callGiant(id), 0, 0);
const flying = (...places: number[]): Step<Level> => drag(drawEntrance, ...places);

function made(sky: Level['sky'], rule: Level['rule'], ...waves: Step<Level>[][]): Level {
  return afterSteps<Level>({ sky, rule, waves: [] }, waves.flat());
}

// prettier-ignore
export const SHIPPED: NamedLevel<Level>[] = [
  { name: 'Short Fuse', blurb: 'Armour everywhere, and one keg that brings it all down. Find the fuse.',
    level: made('dunes', 'none',
      wave('Light it', { entrance: 'loom', shields: 2 }, `
        BBBBBBB
        BKKKKKK
        BBBBBBK
        ......K`),
      wave('Both ends', { entrance: 'loom', speed: 5 }, `
        ...iGiGiH
        .KKKKKKKK
        .KBUBBUBB
        .KB.mmjjs
        .K.......`),
      wave('The long way round', { entrance: 'loom', speed: 6, sink: 2, shields: 2 }, `
        KKKKKKKKK
        KNBLBNBG$
        KBBBBBBBB
        KKKKKKK..
        DDDDDDKBB
        ......K..`),
      wave('Fireworks', { entrance: 'fountain', motion: 'wheel', sink: 1, shields: 0 }, `
        ..sU
        .BKK
        sKBB
        UK.W
        sKBB
        .BKK
        ..sK`),
      wave('Magazine', { shields: 3 }, `
        .......
        .......
        .......
        .......
        BKKKKKK
        .K.BB.B`, giant('scarab'))) },
  { name: 'Aquarium', blurb: 'Fish, a crab and jellies in one family at a time, so the sets never stop.',
    level: made('reef', 'lowGravity',
      wave('Jellyfish', { entrance: 'rain', motion: 'weave', fire: 5 }, `
        .jjj....jj
        jjjjj..jjG
        jjGjj..jjj
        m.m.m..s.s
        m.m.m..s.s`),
      wave('Two angelfish', { motion: 'hover', speed: 7, fire: 5 }, `
        ....ss....
        m..ssss...
        mmsisiss..
        mVsisiGss.
        mmsisiss..
        m..ssss...
        ....ss....`, flying(0, 40, 90, 150, 200, 60, 310, 160, 400, 70)),
      wave('The crab', { entrance: 'zip', speed: 11, sink: 2, fire: 5 }, `
        N.N.....
        iBi..G..
        .i...i..
        .iiiiii$
        ...iiBii
        ..s.ssss
        .s..s...`),
      wave('Pufferfish', { entrance: 'fountain', motion: 'breathe', sink: 2, fire: 5 }, `
        ..U..U
        ...sss
        f.sGsP
        mmsssH
        f.ssjj
        ...sss
        ..U..T`),
      wave('The deep', { shields: 4 }, `
        ........
        ........
        ........
        ........
        jj..ss..
        jj..ss.$`, giant('kraken'))) },
  { name: 'Air Show', blurb: 'Every squadron loops the loop on its way in. Shoot it down before it forms up.',
    level: made('thunder', 'none',
      wave('Loop the loop', { isMirrored: false, fire: 8, shields: 0 }, `
        .....m
        ....mm
        ...mmV
        ..ssjj
        .ssjj.
        VV....`, flying(0, 170, 200, 185, 340, 130, 270, 50, 170, 110)),
      wave('Crossover', { motion: 'shear', speed: 7, fire: 8, shields: 0 }, `
        V.V.V.V.H
        iiiimmmm.
        .ssssjjjj
        ..f.f.f..`, flying(0, 30, 160, 170, 420, 180, 440, 60, 300, 50)),
      wave('Low pass', { isMirrored: false, speed: 9, sink: 4, fire: 8, shields: 2 }, `
        .......b
        ....V.mm
        VVmmmmm$
        ..iiii.G
        ......ss
        ....ssss`, flying(480, 185, 60, 185, 30, 110, 200, 90)),
      wave('The heart', { motion: 'breathe', sink: 2, fire: 8, shields: 2 }, `
        .ViiV..
        iimmii.
        imm...Q
        Vissjjj
        ..issj$
        ....iiN
        ......i`, flying(235, 0, 230, 185, 60, 110, 90, 30, 200, 50)),
      wave('Flypast', { shields: 3 }, `
        .........
        .........
        .........
        .........
        VV..mm..V
        .VV.mm...`, giant('manta'))) },
];
