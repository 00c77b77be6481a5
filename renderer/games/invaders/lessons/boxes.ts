import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { boxesTouch } from '#engine/geometry';
import touchSource from '../../../engine/geometry.ts?boxesTouch&source';
import { clamp } from '#engine/maths';
import type { Lesson, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { INK, sketch } from '#stage/xray';
import { recordOf } from '../rules/lookups';
import shotSource from '../rules/hits.ts?resolveShot&source';
import { PATROL } from '../content/patrol';
import { pathOf, pieceAt } from '../rules/pieces';
import pathSource from '../rules/pieces.ts?pathOf&source';
import { GREEN, WHITE } from '../view/colours';
import { portraitOf, shotSprite } from '../view/sprites';
import { boxes } from './exercises/boxes-touch';
import { scenery, caption, drawScenery } from './scenery';

type ControlId = 'x' | 'y' | 'speed' | 'sweep';

const SIZE = { width: 128, height: 72 };
const SCENE_WIDTH = 72;
const PANEL_X = 76;
const SCENERY = scenery(SIZE, SCENE_WIDTH, SIZE.height + 2);
const IMP = recordOf(PATROL.breeds, 'imp');
const INVADER = pieceAt({ x: 36.5, y: 32.5 }, IMP);
const SHOT = { width: PATROL.gun.shotWidth, height: PATROL.gun.shotHeight };
const REACH = SCENE_WIDTH - SHOT.width;

/** Each way to miss: the sum that decides it, and the ground on which it is true. */
function waysToMiss(shot: Box): { name: string; sum: string; holds: boolean; zone: Box }[] {
  const { x: left, y: top } = INVADER;
  const [right, bottom] = [left + INVADER.width, top + INVADER.height];
  const all = { x: 0, y: 0, width: SCENE_WIDTH, height: SIZE.height };
  const way = (name: string, low: number, high: number, zone: Partial<Box>) =>
    ({ name, sum: `${low} <= ${high}`, holds: low <= high, zone: { ...all, ...zone } }) as const;
  return [
    way('left', shot.x + shot.width, left, { width: left }),
    way('right', right, shot.x, { x: right, width: SCENE_WIDTH - right }),
    way('above', shot.y + shot.height, top, { height: top }),
    way('below', bottom, shot.y, { y: bottom, height: SIZE.height - bottom }),
  ];
}

function drawWays(painter: Painter, tested: Box): void {
  caption(painter, 'Is the shot wholly…', { x: PANEL_X, y: 7 });
  waysToMiss(tested).forEach(({ name, sum, holds, zone }, index) => {
    const [y, ink] = [17 + index * 9, holds ? INK.structure : undefined];
    painter.vector((context) => {
      context.fillStyle = holds ? 'rgba(94,200,255,0.16)' : 'rgba(0,0,0,0.25)';
      if (holds) context.fillRect(zone.x, zone.y, zone.width, zone.height);
      context.fillRect(PANEL_X - 1, y - 3.5, 50, 7);
    });
    caption(painter, `${name}?`, { x: PANEL_X + 1, y }, ink);
    caption(painter, sum, { x: PANEL_X + 17, y }, ink);
    caption(painter, holds ? 'YES' : 'no', { x: PANEL_X + 47, y }, ink, 'right');
  });
}

function createScene(): Scene<ControlId, boolean> {
  const shot = pieceAt({ x: 0, y: 0 }, SHOT);
  const sliders = { x: -1, y: -1 };
  let tested: Box = shot;
  return {
    tick({ values, drag }) {
      // The shot follows whichever moved last: the reader's drag, or a slider.
      for (const axis of ['x', 'y'] as const) {
        if (drag) shot[axis] = clamp(Math.round(drag[axis] - SHOT.width / 2), 0, REACH);
        else if (values[axis] !== sliders[axis]) shot[axis] = values[axis];
        sliders[axis] = values[axis];
      }
      [shot.lastX, shot.lastY] = [shot.x, shot.y + values.speed];
      tested = values.sweep ? pathOf(shot) : shot;
    },
    draw(painter, _blend, { answers }) {
      const isHit = answers?.[0] ?? boxesTouch(tested, INVADER);
      const [target, now] = [middleOf(INVADER), middleOf(shot)];
      const sprite = shotSprite(GREEN)(SHOT.width)(SHOT.height);
      drawScenery(painter, SCENERY);
      drawWays(painter, tested);
      painter.blit(isHit ? portraitOf(IMP, 1, WHITE) : portraitOf(IMP), target.x, target.y);
      painter.blit(sprite, now.x, now.y);
      sketch(painter, INK.motion, (pen) => pen.box({ ...shot, y: shot.lastY }), 2);
      sketch(painter, INK.foe, (pen) => pen.box(INVADER), 3);
      sketch(painter, INK.friend, (pen) => pen.box(tested), 3);
      const [hit, miss] = answers
        ? ['You say: a HIT', 'You say: a MISS']
        : ['Four times no: a HIT', 'One yes is a MISS'];
      const verdict = isHit ? hit : miss;
      caption(
        painter,
        verdict,
        { x: PANEL_X + 24, y: 60 },
        isHit ? INK.foe : INK.structure,
        'center',
      );
    },
    questions: () => [
      [tested, INVADER].map(({ x, y, width, height }) => ({ x, y, width, height })),
    ],
    goalsMet({ values }) {
      const isAtEitherEnd = [shot, { ...shot, y: shot.lastY }].some((end) =>
        boxesTouch(end, INVADER),
      );
      const hasJumped = boxesTouch(pathOf(shot), INVADER) && !isAtEitherEnd;
      return { tunnel: hasJumped && !values.sweep, sweep: hasJumped && values.sweep === 1 };
    },
    readout: ({ answers }) =>
      `shot at (${shot.x}, ${shot.y}) · boxesTouch gives ${answers?.[0] ?? boxesTouch(tested, INVADER)}`,
  };
}

export const boxesLesson: Lesson<ControlId> = {
  paragraphs: [
    `The rules cannot see horns or legs. To them this invader is a **box**, ${INVADER.width} pixels square, and the shot is a box of ${SHOT.width}. Did they touch? Boxes can overlap in a great many ways, and listing them all is a fine way to forget one.`,
    'So ask the opposite. There are only **four ways to miss**: the shot is wholly to the left, wholly to the right, wholly above or wholly below. Each is one comparison of two edges. If all four say no, it is a hit.',
    `There is a catch. A shot does not slide, it jumps: ${PATROL.gun.shotSpeed} pixels a tick. The yellow box is where it was a tick ago. A fast one can jump right over its target, which is called **tunnelling**. The game tests a box around the **whole path** instead.`,
  ],
  tryThis:
    'Drag the shot to just above the invader and raise its speed until the yellow box is below. It went straight through, and missed! Now test the whole path.',
  goals: {
    tunnel: 'Make the shot jump right over the invader',
    sweep: 'Catch that shot, by testing its whole path',
  },
  exercise: boxes,
  size: SIZE,
  controls: {
    x: { kind: 'slider', label: 'Shot x', min: 0, max: REACH, step: 1, initial: 20 },
    y: { kind: 'slider', label: 'Shot y', min: 0, max: REACH, step: 1, initial: 34 },
    speed: {
      kind: 'slider',
      label: 'Shot speed',
      min: 0,
      max: 40,
      step: 1,
      initial: PATROL.gun.shotSpeed,
    },
    sweep: { kind: 'toggle', label: 'Test the whole path', initial: false },
  },
  createScene,
  sources: [touchSource, pathSource, shotSource],
};
