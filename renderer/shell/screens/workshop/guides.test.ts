import { describe, expect, test } from 'vitest';
import { schemaOf } from '#engine/content-checking';
import { GAMES } from '#games/index';
import { botRun } from '#runs/autopilot';
import { standardPlan } from '#runs/plan';
import { effort } from '../../../../tests/effort';
import { sentenceOf } from './knob-words';
import { allUnder, isRecord, rootOf } from './nodes';
import { sampleOf } from './samples';
import { search } from './search';
import { sceneOf } from './staging';

/** Every knob that content could have, whether or not any does. */
function knobsUnder(knob, address = '') {
  const within = (shape, holder) =>
    Object.entries(shape)
      .filter(([, part]) => part.kind !== 'id' && part.kind !== 'drawn')
      .flatMap(([key, part]) => {
        const own = [holder, key].filter(Boolean).join('.');
        return [{ knob: part, address: own, path: [key] }, ...knobsUnder(part, own)];
      });
  if (knob.kind === 'table') return knobsUnder(knob.row, address);
  if (knob.kind === 'group') return within(knob.knobs, address);
  return Object.entries(knob.options ?? {}).flatMap(([kind, shape]) =>
    within(shape, `${address}.${kind}`),
  );
}

async function benchFor(id) {
  const game = GAMES.find((each) => each.id === id);
  const { sentences, tour } = await game.loadWorkshop();
  const [{ content }] = Object.values(game.rules.modes);
  const root = rootOf(game.rules.content, content, content);
  const { start } = standardPlan(game, 1);
  const show = (subject, picked = null) => sceneOf(game, tour, content, start, { picked, subject });
  const find = (query) => search(root, sentences, query);
  return { game, sentences, tour, content, root, start, show, find };
}

describe.each(GAMES.filter(({ loadWorkshop }) => loadWorkshop))('$name', ({ id, rules }) => {
  const knobs = knobsUnder(rules.content);

  test('every knob has a sentence, and every sentence a knob', async () => {
    const { sentences } = await benchFor(id);
    const said = knobs.map((knob) => sentenceOf(sentences, knob));
    const mute = knobs.filter((_, place) => !/^[A-Z].{12,}\.$/.test(said[place] ?? ''));
    expect(
      mute.map(({ address }) => address),
      `Add these to games/${id}/workshop/sentences.ts`,
    ).toEqual([]);
    const written = Object.values(sentences).flatMap(Object.values);
    expect(written.filter((sentence) => !said.includes(sentence))).toEqual([]);
  });

  test('whatever can be added, or changed to another kind, fits its knob', async () => {
    const { game, content } = await benchFor(id);
    const rows = knobs.flatMap(({ knob, address }) =>
      knob.row ? { knob: knob.row, address } : [],
    );
    const misfits = [...knobs, ...rows].flatMap(({ knob, address }) =>
      (knob.options ? Object.keys(knob.options) : [undefined])
        .filter(
          (kind) => !schemaOf(knob).safeParse(sampleOf(game, knob, address, content, kind)).success,
        )
        .map((kind) => [address, kind]),
    );
    expect(misfits).toEqual([]);
  });

  test('the preview can begin at every wave of every place', async () => {
    const { tour, content, show } = await benchFor(id);
    for (const { id: place } of content[tour.places]) {
      const last = Math.max(1, tour.wavesAt(content, place).length);
      for (let wave = effort(last, 1); wave <= last; wave++) {
        const { start, spot } = show([], { place, wave });
        expect(spot).toEqual({ place, wave });
        expect(rules.start(start).tick).toBe(0);
      }
    }
  });

  test('the preview of any record is staged, and plays', async () => {
    const { game, root, start, show } = await benchFor(id);
    const subjects = allUnder(root).filter((node) => isRecord(node) || node.path.length === 1);
    for (const { path } of subjects.filter((_, place) => place % effort(9, 1) === 0)) {
      const staged = show(path).start;
      expect(staged, path.join()).not.toBe(start);
      expect(botRun(game, staged, effort(2, 300)).state.tick).toBeGreaterThan(1);
    }
  });
});

test.each([
  ['zombies', 'runners speed', 'zombies', ({ zombies }) => zombies.map(({ kind }) => kind)],
  ['zombies', 'widow health', 'zombies', ({ zombies }) => zombies.map(({ kind }) => kind)],
  ['void-striker', 'matron armour', 'enemies', ({ enemies }) => enemies.map(({ kind }) => kind)],
  ['void-striker', 'bosses phoenix health', 'bosses', ({ boss }) => [boss?.kind]],
  ['invaders', 'lancer hits', 'breeds', ({ invaders }) => invaders.map(({ breed }) => breed)],
  ['invaders', 'dynamo points', 'breeds', ({ invaders }) => invaders.map(({ breed }) => breed)],
  ['boat-race', 'gale laps', 'courses', null],
])(
  '%s: “%s” finds its knob, and the preview has it within two seconds',
  async (id, query, list, kindsIn) => {
    const { game, content, show, find } = await benchFor(id);
    const [{ path }] = find(query);
    const { state } = botRun(game, show(path).start, 120);
    expect([path[0], path.length]).toEqual([list, 3]);
    if (kindsIn) expect(kindsIn(state)).toContain(path[1]);
    else expect(state.content.courses).toEqual([content.courses[path[1]]]);
  },
);
