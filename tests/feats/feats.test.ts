// What every game's feats promise. `record.ts` makes the runs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { canonicalJson } from '#engine/hash';
import { idleInput } from '#engine/input';
import { readRunBytes } from '#formats/run-text';
import { GAMES } from '#games/index';
import { botRun } from '#runs/autopilot';
import { boardOf } from '#runs/boards';
import { openRun, verifyRun } from '#runs/checking';
import { dailyPlan, isTrueDaily } from '#runs/daily';
import { featsOf } from '#runs/feats';
import { withPaints } from '#runs/paints';
import { standardPlan } from '#runs/plan';
import { effort } from '../effort';
import { Career } from './career';

const IDLE_TICKS = effort(1800, 40_000);
/** The picks that version 1 did not have. No other option may ever be locked. */
const LATER_PICKS = ['hank', 'pia', 'walt', 'jordan', 'gale', 'lanterns'];

const HOSTILE_COLOURS = {
  zombies: ({ zombies }) => zombies.map(({ skin }) => skin),
  'void-striker': ({ enemies, bosses }) => [...enemies, ...bosses].map(({ look }) => look.colour),
  invaders: ({ breeds }) => breeds.map(({ look }) => look.body),
  'boat-race': ({ captains }) => captains.map(({ colour }) => colour),
};

function colourGap(one, other) {
  const channel = (hex, at) => parseInt(hex.slice(at, at + 2), 16);
  return Math.hypot(...[1, 3, 5].map((at) => channel(one, at) - channel(other, at)));
}

const read = (game, name) => readFileSync(join(import.meta.dirname, 'runs', game.id, name));

describe.each(GAMES.filter(({ goals }) => goals).map((game) => [game.id, game]))(
  '%s',
  (_, game) => {
    const earnedBy = Object.entries<string[]>(JSON.parse(String(read(game, 'earned.json'))));
    const ids = featsOf(game).map(({ id }) => id);

    test('each feat has one stored run that earns it', () => {
      expect(earnedBy.flatMap(([, feats]) => feats).sort()).toEqual(ids.toSorted());
    });

    test('the stored runs earn their feats, one after another', () => {
      const career = new Career(game);
      for (const [name, feats] of earnedBy.slice(0, effort(1, Infinity))) {
        const [run, before] = [openRun(readRunBytes(read(game, name))), career.earned];
        verifyRun(run, career.watch(run.plan));
        expect(
          career.earned.filter((id) => !before.includes(id)),
          name,
        ).toEqual(feats);
      }
    });

    test.each(Object.keys(game.rules.modes))('doing nothing in %s earns none', (mode) => {
      for (const difficulty of ['easy', 'normal', 'hard'].slice(0, effort(1, 3))) {
        const [career, plan] = [
          new Career(game),
          standardPlan(game, 1, { mode, shared: { difficulty } }),
        ];
        const [state, { onEvent, onTick }] = [game.rules.start(plan.start), career.watch(plan)];
        while (state.tick < IDLE_TICKS && !game.rules.status(state).over) {
          game.rules.step(state, [idleInput()], onEvent);
          onTick(state);
        }
        expect(career.earned, difficulty).toEqual([]);
      }
    });

    test('feats open every paint, and only things that exist and are new, each once', () => {
      const opened = featsOf(game).flatMap(({ opens = {} }) =>
        Object.entries(opens).map((pick) => pick.join('=')),
      );
      const paints = game.paints.map(({ id }) => `paint=${id}`);
      const lockable = [
        ...paints,
        ...game.twists.map(({ id }) => `twist=${id}`),
        ...game.setupFields.flatMap(({ key, options }) =>
          options
            .filter(({ value }) => LATER_PICKS.includes(value))
            .map(({ value }) => `${key}=${value}`),
        ),
      ];
      expect(lockable).toEqual(expect.arrayContaining(opened));
      expect(opened).toEqual(expect.arrayContaining(paints));
      expect(new Set(opened).size).toBe(opened.length);
    });

    test('no paint is near the colour of anything hostile', () => {
      const hostile = HOSTILE_COLOURS[game.id](Object.values(game.rules.modes)[0].content);
      for (const { id, body } of game.paints)
        expect(Math.min(...hostile.map((colour) => colourGap(body, colour))), id).toBeGreaterThan(
          60,
        );
    });

    test('paint changes neither the play, nor the board, nor whether a run is the daily', () => {
      const plain = dailyPlan(game, '2027-03-04');
      const painted = withPaints(game, plain, [game.paints[0].id]);
      const [one, other] = [plain, painted].map(({ start }) => botRun(game, start, 120).state);
      expect(other.paints).toEqual([game.paints[0].id]);
      expect(canonicalJson({ ...other, paints: [''] })).toBe(canonicalJson(one));
      expect(boardOf(game, painted)).toBe(boardOf(game, plain));
      expect(isTrueDaily(game, painted)).toBe(true);
      expect(game.rules.setup.parse(painted.start.setup)).toEqual(painted.start.setup);
      expect(withPaints(game, painted, []).start.setup).toStrictEqual(plain.start.setup);
    });
  },
);
