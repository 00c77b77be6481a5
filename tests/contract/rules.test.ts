// What every game's rules promise. A game joins this suite by being in GAMES.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Clock } from '#engine/clock';
import { canonicalJson } from '#engine/hash';
import { idleInput } from '#engine/input';
import { between, seedRandom } from '#engine/random';
import { Recording } from '#engine/recording';
import { ignoreEvent, snapshotOf } from '#engine/rules';
import { autopilot, botRun } from '#runs/autopilot';
import { GAMES } from '#games/index';
import { parseContent, problemsOf } from '#runs/content';
import { standardPlan, workshopPlan } from '#runs/plan';
import { buildStart } from '#runs/setup';
import { effort } from '../effort';
import { alteredContent, anyStart, findUnsound, monkey } from './arbitraries';
import { MODES } from './modes';

function playOn(rules, state, ticks, play) {
  const events = [];
  for (let tick = 0; tick < ticks && !rules.status(state).over; tick++) {
    rules.step(state, play(state), (event) => events.push(event));
  }
  return events;
}

describe.each(MODES)('%s %s', (_id, mode, game) => {
  const { rules } = game;

  test('its content is within its knobs, and makes sense with any picks', () => {
    expect(parseContent(game, rules.modes[mode].content)).toEqual(rules.modes[mode].content);
    fc.assert(
      fc.property(anyStart(game, mode), ({ content, setup }) => {
        expect(problemsOf(game, content, setup)).toEqual([]);
      }),
      { numRuns: 30 },
    );
  });

  test('20 seconds give the same game at any refresh rate, steady or not', () => {
    const start = buildStart(game, 7, { mode }, [true]);
    const expected = canonicalJson(botRun(game, start, 1200).state);
    for (const [hertz, jitter] of [
      [30, 0],
      [60, 0],
      [75, 0],
      [144, 0],
      [360, 0],
      [60, 0.9],
    ]) {
      const [clock, random] = [new Clock(), seedRandom(hertz)];
      const [recording, play] = [new Recording(rules, start), autopilot(game, start)];
      clock.restart();
      for (let left = 20_000; left > 0;) {
        const elapsed = Math.min(left, (1000 / hertz) * between(random, 1 - jitter, 1 + jitter));
        left -= elapsed;
        for (let due = clock.advance(elapsed); due > 0 && !recording.isOver; due--) {
          recording.step(play(recording.state), ignoreEvent);
        }
      }
      expect(canonicalJson(recording.state), `${hertz} Hz`).toBe(expected);
    }
  });

  test('a cloned state continues identically, even with another run played in between', () => {
    fc.assert(
      fc.property(anyStart(game, mode), fc.nat(1500), (start, ticks) => {
        const { state } = botRun(game, start, ticks);
        const clone = snapshotOf(state);
        const players = start.setup.players.length;
        const events = playOn(rules, state, 400, monkey(1, players));
        botRun(game, buildStart(game, 99), 300);
        expect(playOn(rules, clone, 400, monkey(1, players))).toEqual(events);
        expect(canonicalJson(clone)).toBe(canonicalJson(state));
      }),
      { numRuns: effort(4, 60) },
    );
  });

  test('random input never gives NaN or an exception, and leaves the start alone', () => {
    fc.assert(
      fc.property(anyStart(game, mode), (start) => {
        const before = canonicalJson(start);
        const state = rules.start(start);
        const events = playOn(rules, state, 2500, monkey(start.seed, start.setup.players.length));
        expect(findUnsound({ state, events, status: rules.status(state) })).toBeNull();
        expect(canonicalJson(start)).toBe(before);
        expect(game.describe(rules.stats?.(state) ?? {})).not.toMatch(/undefined|NaN/);
      }),
      { numRuns: effort(5, 100) },
    );
  });

  test('a step is one tick, and a bot changes nothing', () => {
    const start = buildStart(game, 3, { mode }, [true]);
    const { state, tape } = botRun(game, start, 900);
    const replayed = rules.start(start);
    playOn(rules, replayed, 900, ({ tick }) => tape.read(tick));
    expect(replayed.tick).toBe(tape.ticks);
    expect(canonicalJson(replayed)).toBe(canonicalJson(state));
  });

  test('the game ends when the player does nothing', () => {
    fc.assert(
      fc.property(anyStart(game, mode), (start) => {
        for (const player of start.setup.players) player.endless = false;
        const state = rules.start(start);
        playOn(rules, state, 15 * 3600, () => start.setup.players.map(idleInput));
        expect(rules.status(state).over).toBe(true);
      }),
      { numRuns: effort(2, 40) },
    );
  });
});

describe.each(GAMES.map((game) => [game.id, game]))('%s', (_id, game) => {
  const { rules } = game;
  const modes = Object.keys(rules.modes);

  test('no content within the schema’s bounds hangs, throws or gives NaN', () => {
    const starts = fc.oneof(...modes.map((mode) => anyStart(game, mode)));
    fc.assert(
      fc.property(starts, fc.nat(), fc.boolean(), (standard, seed, byBot) => {
        const content = parseContent(game, alteredContent(rules.content, standard.content, seed));
        fc.pre(problemsOf(game, content, standard.setup).length === 0);
        const start = { ...standard, content };
        const state = rules.start(start);
        const play = byBot
          ? autopilot(game, start)
          : monkey(start.seed, start.setup.players.length);
        const events = playOn(rules, state, effort(900, 3600), play);
        expect(findUnsound({ state, events, status: rules.status(state) })).toBeNull();
      }),
      { numRuns: effort(16, 300) },
    );
  });

  test.each(game.variants)('its variant $name can be played', ({ mode, content }) => {
    expect(modes).toContain(mode);
    expect(parseContent(game, content)).not.toEqual(rules.modes[mode].content);
    const { start } = workshopPlan(game, standardPlan(game, 1, { mode }), content, null);
    expect(problemsOf(game, start.content, start.setup)).toEqual([]);
  });

  test('it offers Easy, and names each mode’s busiest moment', () => {
    expect(game.setupFields.flatMap(({ options }) => options.map(({ value }) => value))).toContain(
      'easy',
    );
    expect(Object.keys(game.busiest)).toEqual(modes);
  });
});
