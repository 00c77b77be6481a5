import type { Lesson, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { INK, sketch } from '#stage/xray';
import { SCENES } from '../rules/scenes';
import sceneSource from '../rules/scenes.ts?SCENES,cycleScene&source';
import { BUTTON, FIELD } from '../rules/world';
import { Sandbox } from '../view/sandbox';
import { COATS, drawScrolled, paintBackdrop } from '../view/sky/backdrop';
import backdropSource from '../view/sky/backdrop.ts?COATS,backdropOf,drawScrolled&source';
import { CLOUD_SIZE } from '../view/sky/clouds';
import { drawLandmark, sightOf } from '../view/sky/landmarks';
import { caption } from './lettering';

type ControlId = 'next' | 'coats' | 'repaint';

/** Far quicker than in the game, so that the join can be watched. */
const SCROLL_SPEED = 0.7;
const WASTED_PAINTINGS = 60;
const INSET = { x: 24, y: 350, width: 288, height: 162 };

const partlyPainted = memoise((scene: number) =>
  memoise((coats: number): Sprite => ({
    ...FIELD,
    opaque: true,
    paint(context) {
      context.translate(-FIELD.width / 2, -FIELD.height / 2);
      paintBackdrop(context, scene, '', coats);
    },
  })),
);

function createScene(): Scene<ControlId> {
  const sandbox = new Sandbox();
  const { world } = sandbox;
  const visited = new Set([world.scene]);
  let shown: Sprite | null = null;
  let [paintings, copies, paintingMs] = [0, 0, 0];
  return {
    tick({ values }) {
      sandbox.step({ buttons: values.next ? BUTTON.scene : 0 });
      visited.add(world.scene);
    },
    draw(painter, blend, { values }) {
      const sprite = partlyPainted(world.scene)(values.coats);
      if (sprite !== shown || values.repaint) {
        if (shown) painter.forget(shown);
        const began = performance.now();
        painter.imageOf(sprite);
        [shown, paintingMs] = [sprite, performance.now() - began];
        paintings++;
      }
      copies++;
      const scrolled = (world.tick + blend) * SCROLL_SPEED;
      drawScrolled(painter, sprite, scrolled);
      drawLandmark(painter, sightOf(world.scene), scrolled);
      sandbox.draw(painter, blend);
      drawWorkings(painter, sprite, scrolled % FIELD.height);
    },
    goalsMet: () => ({
      scenes: visited.size === SCENES.length,
      wasteful: paintings >= WASTED_PAINTINGS,
    }),
    readout: () =>
      `${SCENES[world.scene].name} · paintings ${paintings} (the last took ${paintingMs.toFixed(0)} ms) · frames ${copies}`,
  };
}

function drawWorkings(painter: Painter, sprite: Sprite, joinY: number): void {
  const { x, y, width, height } = INSET;
  painter.vector((context) => context.drawImage(painter.imageOf(sprite), x, y, width, height));
  sketch(painter, INK.structure, (pen) => pen.box(INSET), 3);
  caption(painter, 'the off-screen canvas', { x, y: y - 16 }, INK.structure, 'left');
  sketch(painter, INK.motion, (pen) => pen.arrow({ x: FIELD.width - 8, y: joinY }, -60, 0), 3);
  caption(painter, 'two copies meet here', { x: FIELD.width - 78, y: joinY }, INK.motion, 'right');
}

export const background: Lesson<ControlId> = {
  paragraphs: [
    `A **scene** is one row of a table: a name and three colours. The game remembers only which row it is on. The button adds 1 and takes the remainder after dividing by ${SCENES.length}, so ${SCENES[SCENES.length - 1].name} leads back round to ${SCENES[0].name}. Nothing else is touched, which is why the fight carries on.`,
    `A backdrop takes ${COATS.length} coats: a wash of colour, a glow and clouds of gas. They are painted small, ${CLOUD_SIZE.width} by ${CLOUD_SIZE.height} pixels, and then stretched smoothly to fill the screen. That takes time, and a whole frame has to be ready in under 17 milliseconds.`,
    'So the backdrop is painted once, on an **off-screen canvas** that you never see. Each frame only copies the finished picture, and copying is about the quickest thing a computer can do. Keeping a result to use again is called **caching**.',
    'To scroll, the game draws two copies, one above the other. The top of the picture matches its bottom, so you cannot find the join.',
  ],
  tryThis:
    'Take the coats down to 1 and add them back one at a time. Then turn on “Paint it every frame” and watch the count. How many of those paintings would fit in 17 ms?',
  goals: {
    scenes: `Visit all ${SCENES.length} scenes`,
    wasteful: `Waste some paint: run the count of paintings up to ${WASTED_PAINTINGS}`,
  },
  size: FIELD,
  controls: {
    next: { label: 'Next scene', kind: 'button' },
    coats: {
      label: 'Coats of paint',
      kind: 'slider',
      min: 1,
      max: COATS.length,
      step: 1,
      initial: COATS.length,
    },
    repaint: { label: 'Paint it every frame', kind: 'toggle', initial: false },
  },
  createScene,
  sources: [sceneSource, backdropSource],
};
