// The runs that every game's corpus has, and the random ones among which the recorder searches.
import { SKILLS } from '#engine/bot';
import { idleInput } from '#engine/input';
import { partsOf } from '#engine/knobs';
import { chance, pick, seedRandom, wholeBetween } from '#engine/random';
import { autopilot } from '#runs/autopilot';
import { problemsOf } from '#runs/content';
import { dailyPlan } from '#runs/daily';
import { levelPlan } from '#runs/levels';
import type { Plan } from '#runs/plan';
import { standardPlan, workshopPlan } from '#runs/plan';
import { alteredContent, monkey } from '../../contract/arbitraries';
import { SCENES } from './scenes';

export interface Take {
  name: string;
  plan: Plan;
  seconds: number;
  hands: keyof typeof HANDS;
  steer?(input, state): void;
}

const bot = (skill, style?) => (game, start) => autopilot(game, start, SKILLS[skill], style);
const random = (_, { seed, setup }) => monkey(seed, setup.players.length);

export const HANDS = {
  expert: bot('expert'),
  greedy: bot('expert', { risk: 'greedy', picks: 'random' }),
  regular: bot('regular', { picks: 'random' }),
  novice: bot('novice'),
  idle:
    (_, { setup }) =>
    () =>
      setup.players.map(idleInput),
  monkey: random,
  /** A monkey has the controls for two seconds in five. */
  jostled(game, start) {
    const [skilled, wild] = [HANDS.regular(game, start), random(game, start)];
    return (state) => (state.tick % 300 < 180 ? skilled(state) : wild());
  },
};

const DAILIES = ['2027-01-02', '2028-02-29'];
const slug = (name: string) => name.toLowerCase().replace('’', '').replace(/\W+/g, '-');

/** Each turn takes the next option of every pick, unless `picks` settles it. */
function planFor(game, turn: number, { mode, ...picks }, endless: boolean[]) {
  const nth = (place: number) => ({
    ...Object.fromEntries(
      game.setupFields.map(({ key, options }) => [key, options[place % options.length].value]),
    ),
    ...picks,
  });
  const seats = endless.slice(
    0,
    game.rules.modes[mode ?? Object.keys(game.rules.modes)[0]].maxPlayers,
  );
  const players = [nth(turn), nth(turn + 1)];
  return standardPlan(game, turn + 1, { mode, shared: players[0], players }, seats);
}

function scenePlan(game, turn: number, { picks = {}, edit }, endless: boolean[]) {
  const plan = planFor(game, turn, picks, endless);
  if (!edit) return plan;
  const content = structuredClone(game.rules.modes[plan.mode].content);
  edit(content);
  return workshopPlan(game, plan, content, null);
}

/** A run on a board also pins the content of that board's mode, map, twist or level. */
export async function fixedTakes(game): Promise<Take[]> {
  const kit = await game.loadLevels();
  const turns = Math.max(...game.setupFields.map(({ options }) => options.length));
  const brief = (name, plan, seconds = 15) => ({
    name: slug(name),
    plan,
    seconds,
    hands: 'regular',
  });
  return [
    ...Object.keys(game.rules.modes).map((mode) =>
      brief(`mode ${mode}`, standardPlan(game, 1, { mode }), 30),
    ),
    ...Array.from({ length: turns }, (_, turn) =>
      brief(`picks ${turn + 1}`, planFor(game, turn, {}, turn % 2 ? [false] : [false, false])),
    ),
    ...game.twists.map(({ id }, turn) =>
      brief(`twist ${id}`, planFor(game, turn, { twist: id }, [false])),
    ),
    ...DAILIES.map((date, turn) => brief(`daily ${date}`, dailyPlan(game, date, turn > 0))),
    ...kit.shipped.map(({ name, level }, turn) => {
      const isWhole = turn === 0;
      const plan = levelPlan(game, kit, { name, data: level }, turn + 1, {}, [isWhole]);
      return brief(`level ${name}`, plan, isWhole ? 240 : 30);
    }),
    ...SCENES[game.id].map((scene, turn) => ({
      hands: 'expert',
      ...scene,
      plan: scenePlan(game, turn, scene, scene.endless ?? [true]),
    })),
  ];
}

/** Content without some of its optional parts. */
function thinned(knob, value, luck) {
  const kept = partsOf(knob, value).filter((part) => !part.knob.isOptional || chance(luck, 0.7));
  const parts = kept.map((part) => [part.key, thinned(part.knob, part.value, luck)]);
  if (knob.kind === 'table') return parts.map(([, row]) => row);
  if (knob.kind === 'either') return { kind: value.kind, ...Object.fromEntries(parts) };
  return knob.kind === 'group' ? Object.fromEntries(parts) : value;
}

/** One of the game's scenes with other seats and hands, and often with odd content. */
export function randomTake(game, seed: number): Take {
  const luck = seedRandom(seed);
  const endless = Array.from({ length: wholeBetween(luck, 1, 2) }, () => chance(luck, 0.4));
  const usual = scenePlan(game, 100 + seed, pick(luck, SCENES[game.id]), endless);
  const [knobs, { content }] = [game.rules.content, usual.start];
  const odd = chance(luck, 0.3)
    ? thinned(knobs, content, luck)
    : alteredContent(knobs, content, seed);
  const isOdd = chance(luck, 0.6) && problemsOf(game, odd, usual.start.setup).length === 0;
  const hands = pick(luck, Object.keys(HANDS));
  return {
    name: `${isOdd ? 'odd' : 'random'}-${seed}-${hands}`,
    plan: isOdd ? workshopPlan(game, usual, odd, null) : usual,
    seconds: 40,
    hands,
  };
}
