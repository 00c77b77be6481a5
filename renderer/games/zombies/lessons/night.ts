import { seedRandom } from '#engine/random';
import { FONTS } from '#stage/fonts';
import type { Lesson, Scene } from '#stage/lesson';
import { veil } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { slab } from '#stage/shapes';
import { INK } from '#stage/xray';
import { SURVIVAL } from '../content/survival';
import { direct } from '../rules/director';
import choosing from '../rules/director.ts?drawZombie,drawEvent,drawFromBag&source';
import drawing from '../rules/draw.ts?drawByWeight&source';
import { isBoss } from '../rules/world';
import { zombieSprite } from '../view/figures/index';
import { siteSprite } from '../view/sites';
import { sandbox, SCENE } from './sandbox';

type ControlId = 'method' | 'seed' | 'desperate';

const { waves, zombies, events } = SURVIVAL;
const DICE = 0;
const COLUMNS = 5;
const CELL = {
  width: SCENE.width / COLUMNS,
  height: SCENE.height / Math.ceil(waves.list.length / COLUMNS),
};
const MANY_REPEATS = 5;
const TICKS_PER_WAVE = 8;

/** What one wave brought: a kind of zombie or an event, by its place. */
interface Slot {
  kind?: number;
  event: number | null;
  name: string;
  isRepeat: boolean;
}

/** A whole night from the real director. Dice are a director that forgets what it has drawn. */
export function planNight(seed: number, usesDice: boolean, isDesperate: boolean): Slot[] {
  const world = sandbox('P', 'cemetery', SURVIVAL);
  world.random = seedRandom(seed);
  Object.assign(world.players[0], { endless: false, lives: isDesperate ? 1 : 3 });
  const names: string[] = [];
  return waves.list.map((_, row) => {
    if (usesDice) world.seen = { zombies: [], events: [] };
    const { leaders, event } = direct(world, row + 1);
    const kind = leaders.at(0);
    const name = event === null ? zombies[kind ?? 0].name : events[event].name;
    names.push(name);
    return { kind, event, name, isRepeat: names.indexOf(name) < row };
  });
}

function drawSlot(
  painter: Painter,
  { kind = 0, event, name, isRepeat }: Slot,
  row: number,
  tick: number,
): void {
  const [left, top] = [(row % COLUMNS) * CELL.width, Math.floor(row / COLUMNS) * CELL.height];
  const [x, y] = [left + CELL.width / 2, top + 36];
  const panel = event !== null ? '#14382f' : isBoss(zombies[kind]) ? '#3d2038' : '#1c2940';
  painter.vector((context) =>
    slab(context, panel, [left + 3, top + 3, CELL.width - 6, CELL.height - 6, 6], {
      colour: INK.foe,
      width: isRepeat ? 3 : 0,
    }),
  );
  if (event === null)
    painter.blit(
      zombieSprite({ ...zombies[kind], radius: 17 }, 'lit', Math.floor(tick / 10), 0),
      x,
      y,
      Math.PI / 2,
    );
  else painter.blit(siteSprite(events[event].sites.look), x, y);
  const style = { font: FONTS.uiBold, size: 14, colour: isRepeat ? INK.foe : INK.label };
  painter.text(String(row + 1), left + 9, top + 16, style);
  painter.text(name, x, top + CELL.height - 14, { ...style, align: 'center' });
  if (isRepeat)
    painter.text('again', left + CELL.width - 9, top + 16, { ...style, align: 'right' });
}

function createScene(): Scene<ControlId> {
  let [night, settings, tick]: [Slot[], string, number] = [[], '', 0];
  return {
    tick({ values }) {
      tick++;
      if (settings === Object.values(values).join()) return;
      [settings, tick] = [Object.values(values).join(), 0];
      night = planNight(values.seed, values.method === DICE, values.desperate === 1);
    },
    draw(painter) {
      veil(painter, '#080d16');
      night
        .slice(0, 1 + tick / TICKS_PER_WAVE)
        .forEach((slot, row) => drawSlot(painter, slot, row, tick));
    },
    goalsMet: ({ values }) => ({
      dice: night.filter(({ isRepeat }) => isRepeat).length >= MANY_REPEATS && values.seed > 1,
      bag: values.method !== DICE && !night.some(({ isRepeat }) => isRepeat),
    }),
    readout() {
      const lives = night.filter(({ event }) => event !== null && events[event].reward === 'life');
      return `Repeats: ${night.filter(({ isRepeat }) => isRepeat).length} · events that give a life: ${lives.length}`;
    },
  };
}

export const night: Lesson<ControlId> = {
  paragraphs: [
    `Every night has the same **shape**: a list of ${waves.list.length} waves, each of which asks for a new kind of zombie, an event or a boss. The list never says which one. That is left to a part of the game called the **director**.`,
    'The simplest director rolls **dice**. But dice have no memory, so they often send the same boss twice, and a wave that was meant to surprise you brings nothing new.',
    'So the game draws from a **bag**. Whatever comes out stays out, until the bag is empty. The hardest things are not put in until a later wave, and the bag holds more than one night can use, so the next night is different again.',
    `Not everything in the bag is equally likely. Each thing has a **weight**: lay them end to end, each as long as its weight, and drop a pin. While you are on your last life, an event that gives one back is ${waves.mercy} times as long.`,
  ],
  tryThis:
    'Go through ten nights with the dice and count the repeats. Then do the same with the bag, and see what a last life changes.',
  goals: {
    dice: `Find another night with ${MANY_REPEATS} repeats or more`,
    bag: 'Get a night with no repeats at all',
  },
  size: SCENE,
  controls: {
    method: { kind: 'choice', label: 'Choose with', options: ['Dice', 'A bag'] },
    seed: { kind: 'slider', label: 'Night', min: 1, max: 40, step: 1, initial: 1 },
    desperate: { kind: 'toggle', label: 'On your last life', initial: false },
  },
  createScene,
  sources: [choosing, drawing],
};
