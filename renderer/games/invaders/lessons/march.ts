import { boxesTouch } from '#engine/geometry';
import { idleInput } from '#engine/input';
import { pick, seedRandom } from '#engine/random';
import type { Lesson, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { INK } from '#stage/xray';
import { frontLine } from '../rules/front-line';
import firingSource from '../rules/front-line.ts?hasClearShot&source';
import { recordOf } from '../rules/lookups';
import rippleSource from '../rules/march.ts?ripple,takeStep&source';
import { CLASSIC } from '../modes';
import type { World } from '../rules/world';
import { drawFrontLine, drawNextToStep } from '../view/xray';
import { scenery, caption, drawScenery, firstWaveOf, Sandbox } from './scenery';

type ControlId = 'alive' | 'slow' | 'front';

const SIZE = { width: 448, height: 252 };
const FIELD = recordOf(CLASSIC.fields, CLASSIC.zones[0].field);
const SCENERY = scenery(SIZE, FIELD.width, FIELD.ground);
const FULL_RANKS = recordOf(CLASSIC.formations, 'ranks').rows.join('').length;
const { stepPixels, lastStepRight } = CLASSIC.march;
const SLOW_MOTION = 12;
const CHART = { x: 242, y: 52, width: 190, height: 150 };
const PARADE = firstWaveOf(CLASSIC);

/** How fast the whole formation travels, in pixels a second. */
function paceOf(alive: number): number {
  return (stepPixels * 60) / alive;
}

function drawChart(painter: Painter, alive: number): void {
  const barWidth = CHART.width / FULL_RANKS;
  painter.vector((context) => {
    for (let count = FULL_RANKS; count >= 1; count--) {
      const height = (CHART.height * paceOf(count)) / paceOf(1);
      const x = CHART.x + (FULL_RANKS - count) * barWidth;
      context.fillStyle = 'rgba(255,215,94,0.14)';
      if (count === alive) context.fillRect(x, CHART.y, barWidth - 1, CHART.height);
      context.fillStyle = count === alive ? INK.motion : count > alive ? INK.structure : '#3a3178';
      context.fillRect(x, CHART.y + CHART.height - height, barWidth - 1, height);
    }
  });
  const foot = CHART.y + CHART.height + 12;
  caption(painter, 'Speed of the march', { x: CHART.x, y: 20 }, INK.label);
  caption(
    painter,
    `${paceOf(alive).toFixed(1)} pixels a second`,
    { x: CHART.x, y: 36 },
    INK.motion,
  );
  caption(painter, `${FULL_RANKS}`, { x: CHART.x, y: foot });
  caption(painter, 'invaders left', { x: CHART.x + CHART.width / 2, y: foot }, undefined, 'center');
  caption(painter, '1', { x: CHART.x + CHART.width, y: foot }, undefined, 'right');
}

function createScene(): Scene<ControlId> {
  const random = seedRandom(1);
  let sandbox = new Sandbox(PARADE);
  let wanted = FULL_RANKS;
  let ticks = 0;

  function thinTo(world: World, alive: number): void {
    while (world.invaders.length > alive)
      world.invaders.splice(world.invaders.indexOf(pick(random, world.invaders)), 1);
  }

  return {
    tick({ values, drag }) {
      if (values.alive > wanted) sandbox = new Sandbox(PARADE);
      const { world } = sandbox;
      wanted = values.alive;
      thinTo(world, wanted);
      if (drag && world.invaders.length > 1)
        world.invaders = world.invaders.filter(
          (each) => !boxesTouch(each, { ...drag, width: 1, height: 1 }),
        );
      // A lost cannon would halt the march, so this one is never out of grace.
      world.cannons[0].graceTicks = 2;
      if (!values.slow || ++ticks % SLOW_MOTION === 0) sandbox.step(idleInput());
    },
    draw(painter, blend, { values }) {
      drawScenery(painter, SCENERY);
      sandbox.draw(painter, values.slow ? 1 : blend);
      if (values.front) drawFrontLine(painter, sandbox.world);
      if (values.slow) drawNextToStep(painter, sandbox.world);
      drawChart(painter, sandbox.world.invaders.length);
    },
    goalsMet() {
      const alive = sandbox.world.invaders.length;
      return { twice: paceOf(alive) >= 2 * paceOf(FULL_RANKS), last: alive === 1 };
    },
    readout() {
      const alive = sandbox.world.invaders.length;
      return `${alive} alive · ticks for a step: ${alive} · ${frontLine(sandbox.world).length} may fire`;
    },
  };
}

export const marchLesson: Lesson<ControlId> = {
  paragraphs: [
    `The computer of 1978 was too slow to move ${FULL_RANKS} invaders at once. So it moved **one invader each tick** (a sixtieth of a second), by ${stepPixels} pixels, working from the bottom left to the top right. That is why the ranks ripple.`,
    `With ${FULL_RANKS} alive, each waits ${FULL_RANKS} ticks for its turn. With ten alive, it waits ten. The famous **speed-up** falls out of the queue getting shorter, and the drumbeat quickens with it. Only the very last invader has a rule of its own: it gets every turn, and \`takeStep\` also lets it sprint ${lastStepRight} pixels when it is going right.`,
    'Who may fire? An invader at the back would bomb its own friends. So each one asks: is there **anyone below me**, in my lane? Only those that hear “no” may fire. Shoot one, and the invader behind it takes over.',
  ],
  tryThis:
    'Turn on slow motion and follow the ring. Then press on invaders to remove them, or use the slider. How many must go before the march is twice as fast?',
  goals: { twice: 'Make the march twice as fast', last: 'Watch the last invader run' },
  size: SIZE,
  controls: {
    alive: {
      kind: 'slider',
      label: 'Invaders',
      min: 1,
      max: FULL_RANKS,
      step: 1,
      initial: FULL_RANKS,
    },
    slow: { kind: 'toggle', label: 'Slow motion', initial: false },
    front: { kind: 'toggle', label: 'Show who may fire', initial: true },
  },
  createScene,
  sources: [rippleSource, firingSource],
};
