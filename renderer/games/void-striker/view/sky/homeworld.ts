import { between, seedRandom } from '#engine/random';
import { glow, oval, ring } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { FIELD } from '../../rules/world';

const GLOBE = { x: 620, y: 1010, radius: 760 };
const SUN = { x: 452, y: 262 };

function paintGlobe(context: Context): void {
  const random = seedRandom(8);
  const { x, y, radius } = GLOBE;
  context.save();
  oval(context, '#1560b4', [x, y, radius]);
  context.clip();
  // Land and cloud lie in rings round the centre, and flatten towards the horizon.
  const scatter = (count: number, colour: string, size: number): void => {
    for (let patch = 0; patch < count; patch++) {
      const [depth, radians] = [between(random, 0, 1) ** 2 * 320 + 6, between(random, -2.6, -0.9)];
      for (let blob = 0; blob < 14; blob++) {
        const turn = radians + between(random, -0.05, 0.05);
        const out = radius - depth * between(random, 0.85, 1.15);
        const across = between(random, 0.3, 1) * size;
        oval(context, colour, [
          x + Math.cos(turn) * out,
          y + Math.sin(turn) * out,
          across,
          across * (0.06 + depth / 700),
          turn + Math.PI / 2,
        ]);
      }
    }
  };
  scatter(26, 'rgba(52,140,96,.75)', 42);
  scatter(70, 'rgba(255,255,255,.11)', 46);
  const night = context.createRadialGradient(SUN.x, SUN.y, 30, SUN.x, SUN.y, 520);
  night.addColorStop(0, 'rgba(255,225,170,.55)');
  night.addColorStop(0.3, 'rgba(10,30,90,.15)');
  night.addColorStop(1, 'rgba(2,4,24,.93)');
  context.fillStyle = night;
  context.fillRect(0, 0, FIELD.width, FIELD.height);
  context.restore();
}

/** Dawn over the world that the ships set out from. It fills the field. */
export const HOMEWORLD: Sprite = {
  ...FIELD,
  opaque: true,
  paint(context) {
    const random = seedRandom(3);
    context.translate(-FIELD.width / 2, -FIELD.height / 2);
    context.fillStyle = '#030418';
    context.fillRect(-2, -2, FIELD.width + 4, FIELD.height + 4);
    for (let star = 0; star < 260; star++) {
      const at = [between(random, 0, FIELD.width), between(random, 0, FIELD.height)];
      oval(context, `rgba(215,225,255,${between(random, 0.2, 0.9)})`, [
        ...at,
        between(random, 0.3, 1.1),
      ]);
    }
    glow(context, '70,90,220', [SUN.x, SUN.y, 520, 0.5]);
    for (let haze = 1; haze <= 9; haze++)
      ring(context, 'rgba(110,200,255,.075)', haze * haze * 0.7, [GLOBE.x, GLOBE.y, GLOBE.radius]);
    paintGlobe(context);
    ring(context, 'rgba(200,240,255,.8)', 1.5, [GLOBE.x, GLOBE.y, GLOBE.radius]);
    context.globalCompositeOperation = 'lighter';
    glow(context, '255,170,80', [SUN.x, SUN.y, 190, 0.6]);
    glow(context, '255,250,230', [SUN.x, SUN.y, 54, 1]);
    oval(context, 'rgba(255,225,180,.35)', [SUN.x, SUN.y, 260, 1.4, -0.22]);
  },
};
