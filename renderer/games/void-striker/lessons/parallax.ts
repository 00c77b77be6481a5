import { approach, lerp } from '#engine/maths';
import type { Lesson, Scene } from '#stage/lesson';
import { FIELD } from '../rules/world';
import { Sandbox } from '../view/sandbox';
import { backdropOf, drawScrolled } from '../view/sky/backdrop';
import { drawLandmark, sightOf } from '../view/sky/landmarks';
import { drawLayerStack } from '../view/sky/layer-stack';
import { darken } from '../view/sky/sky';
import skySource from '../view/sky/sky.ts?drawSky&source';
import type { Star } from '../view/sky/stars';
import { drawStars, NEBULA_SPEED, STAR_LAYERS, starsOf } from '../view/sky/stars';
import starSource from '../view/sky/stars.ts?STAR_LAYERS,starY&source';
import { starY } from './exercises/star-y';
import { caption } from './lettering';

type ControlId = 'depth' | 'layers' | 'apart';

/** What every layer moves at when there is no depth. */
const FLAT_SPEED = 0.8;
const [FAR, , , DUST] = STAR_LAYERS;
const DUST_SPEED = DUST.speed[1];

function createScene(): Scene<ControlId, number> {
  const sandbox = new Sandbox();
  // Ticks spent at each layer's own speed, and at the shared one, so that no slider makes a jump.
  let [deepTicks, flatTicks, apart] = [0, 0, 0];
  const travelled = (speed: number): number => speed * deepTicks + FLAT_SPEED * flatTicks;
  const starTravel = (star: Star): number => travelled(star.speed);
  const stars = STAR_LAYERS.flatMap((layer) => starsOf(layer));
  return {
    tick({ values }) {
      deepTicks += values.depth;
      flatTicks += 1 - values.depth;
      apart = approach(apart, values.apart, 0.08);
      sandbox.step();
    },
    draw(painter, blend, { values, answers }) {
      drawScrolled(painter, backdropOf(0, ''), travelled(NEBULA_SPEED));
      drawLandmark(painter, sightOf(0), travelled(NEBULA_SPEED));
      if (answers) stars.forEach(({ sprite, x }, at) => painter.blitSmooth(sprite, x, answers[at]));
      else
        for (const layer of STAR_LAYERS.slice(0, values.layers - 1))
          drawStars(painter, layer, starTravel);
      sandbox.draw(painter, blend);
      if (apart === 0) return;
      darken(painter, apart * 0.9);
      const placing = { x: 110, y: 30, scale: 0.62, write: caption };
      painter.faded(apart, () =>
        drawLayerStack(painter, { scene: 0 }, placing, starTravel, values.layers),
      );
    },
    questions: () => stars.map((star) => [star.y, starTravel(star), FIELD.height]),
    goalsMet: ({ values }) => ({ flat: values.depth === 0, apart: apart === 1 }),
    readout({ values }) {
      const now = (speed: number): string => lerp(FLAT_SPEED, speed, values.depth).toFixed(2);
      return `Pixels a tick: nebula ${now(NEBULA_SPEED)} · far stars ${now(FAR.speed[1])} · dust ${now(DUST_SPEED)}`;
    },
  };
}

export const parallax: Lesson<ControlId> = {
  paragraphs: [
    'Look out of a moving train. The fence flashes by, the fields slide, and the hills hardly move. Your brain turns those speeds into distances. That effect is called **parallax**, and a flat screen can borrow it.',
    `This sky is ${STAR_LAYERS.length + 1} flat layers. The nebula creeps down at ${NEBULA_SPEED} pixels a **tick**, and there are 60 ticks in a second. The ${FAR.count} far stars move at up to ${FAR.speed[1]}, and the dust at up to ${DUST_SPEED}, which is ${Math.round(DUST_SPEED / NEBULA_SPEED)} times as fast as the nebula. The ship is not going anywhere at all.`,
    'The layers are drawn from far to near, the way a painter works, so near things cover far ones. Nearer stars are also bigger and brighter, which backs up what the speeds say.',
    'No star is ever made or thrown away. `starY` adds the distance travelled to where the star began and keeps only the **remainder**, so a star that leaves the bottom comes back in at the top.',
  ],
  tryThis:
    'Slide Depth to 0, so that every layer has the same speed. The sky turns into wallpaper. How little depth is enough to fool your eyes again?',
  goals: { flat: 'Turn the sky into wallpaper', apart: 'See the layers one by one' },
  exercise: starY,
  size: FIELD,
  controls: {
    depth: { label: 'Depth', kind: 'slider', min: 0, max: 1, step: 0.05, initial: 1 },
    layers: { label: 'Layers', kind: 'slider', min: 1, max: 5, step: 1, initial: 5 },
    apart: { label: 'Pull the layers apart', kind: 'toggle', initial: false },
  },
  createScene,
  sources: [skySource, starSource],
};
