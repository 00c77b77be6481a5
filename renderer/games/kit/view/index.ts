// The picture, sound and signs that a small game gets without asking.
import type { Point, Size } from '#engine/geometry';
import { seedRandom } from '#engine/random';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { cssFont } from '#stage/painter';
import { feelBlow } from '#stage/reactions';
import type { Sound } from '#stage/sound/synth';
import type { Context } from '#stage/sprite';
import type { Presentation } from '#stage/view';
import { dimForXray, INK, label, sketch } from '#stage/xray';
import type { World } from '../rules';
import type { Numbers, SmallGame } from '../small-game';
import { FIELD } from '../small-game';

const NIGHT = '#0b0920';
const POSTER_TICKS = 150;

const CUES: Record<string, Sound> = {
  scored: { layers: [{ wave: 'triangle', hertz: [700, 1400], seconds: 0.12, volume: 0.3 }] },
  hurt: {
    caption: 'A life is lost',
    layers: [{ wave: 'triangle', hertz: [300, 80], seconds: 0.3, volume: 0.3 }],
  },
};

export function presentationOf<Own extends object, Content extends Numbers>(
  game: SmallGame<Own, Content>,
): Presentation<World<Own, Content>> {
  const { music, colour } = game;
  const sounds = { ...CUES, ...game.sounds };
  const paintField = (world: Parameters<typeof game.draw>[0], context: Context): void => {
    context.fillStyle = NIGHT;
    context.fillRect(0, 0, FIELD.width, FIELD.height);
    game.draw(world, context);
  };
  return {
    screen: FIELD,
    outroTicks: 60,
    sounds,
    songs: music ? { music } : {},
    createView: (feedback) => ({
      reset: () => undefined,
      afterTick({ lives }, events) {
        for (const { type } of events) {
          if (type in sounds) feedback.speaker.play(sounds[type]);
          if (type === 'hurt') feelBlow(feedback, 0, 0.5, 0.5);
        }
        if (music && lives > 0) feedback.speaker.music(music, 1);
      },
      draw(world, { painter, shake, comfort }) {
        painter.setCamera(shake.x, shake.y);
        painter.vector((context) => paintField(world, context));
        painter.setCamera(0, 0);
        const style = { font: FONTS.neon, size: 22 * comfort.textScale, colour, outline: NIGHT };
        painter.text(`Score ${world.score}`, 20, 32, style);
        const lives = `Lives ${Math.max(0, world.lives)}`;
        painter.text(lives, FIELD.width - 20, 32, { ...style, align: 'right' });
      },
      drawXray: (world, { painter }) => drawPlaces(painter, world),
    }),
    paintMarquee: (context, size) => paintSign(context, size, game.name, colour),
    paintPicture(context, _picture, size) {
      context.scale(size.width / FIELD.width, size.height / FIELD.height);
      paintField(earlyMoment(game), context);
    },
  };
}

function earlyMoment<Own extends object, Content extends Numbers>(
  game: SmallGame<Own, Content>,
): Parameters<typeof game.draw>[0] {
  const basics = { tick: 0, random: seedRandom(1), content: game.content, score: 0, lives: 3 };
  const world = { ...basics, ...game.start() };
  for (; world.tick < POSTER_TICKS; world.tick++) {
    game.step(world, { moveX: 0, moveY: 0, fire: false }, () => undefined);
  }
  return world;
}

function isPoint(value: unknown): value is Point {
  return typeof value === 'object' && value !== null && 'x' in value && 'y' in value;
}

/** Marks everything in the world that has a place, with the name that the code knows it by. */
function drawPlaces(painter: Painter, world: object): void {
  dimForXray(painter);
  for (const [name, value] of Object.entries(world)) {
    for (const { x, y } of [value].flat().filter(isPoint)) {
      sketch(painter, INK.motion, (pen) => pen.circle({ x, y, radius: 6 }));
      label(painter, `${name} ${Math.round(x)}, ${Math.round(y)}`, { x: x + 12, y });
    }
  }
}

function paintSign(context: Context, { width, height }: Size, name: string, colour: string): void {
  context.fillStyle = NIGHT;
  context.fillRect(0, 0, width, height);
  context.font = cssFont(FONTS.neon, 44);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = context.shadowColor = colour;
  context.shadowBlur = 18;
  context.fillText(name, width / 2, height / 2, width * 0.9);
}
