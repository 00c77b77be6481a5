// What the one run record promises, for every game: it verifies, seeks, resumes and ranks.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boardKey } from '#formats/run';
import { readRunBytes, writeRunText } from '#formats/run-text';
import { canonicalJson } from '#engine/hash';
import { Playback } from '#engine/playback';
import { Recording } from '#engine/recording';
import { ignoreEvent, snapshotOf } from '#engine/rules';
import { botRun } from '#runs/autopilot';
import { boardOf, nameBoard } from '#runs/boards';
import { GAMES } from '#games/index';
import { retryPlan, standardPlan, withMark, workshopPlan } from '#runs/plan';
import { dailyPlan } from '#runs/daily';
import { asGuest, openRun, verifyRun } from '#runs/checking';
import { botAttempt, draftOf, packRun } from '#runs/writing';
import { effort } from '../effort';
import { anyStart, monkey, oddContent } from './arbitraries';
import { botRunFile, MODES } from './modes';

const throughDisk = (run) => readRunBytes(new TextEncoder().encode(writeRunText(run)));

function imported(run) {
  const opened = openRun(throughDisk(run));
  return asGuest(opened, verifyRun(opened));
}

function playUntil(recording, ticks, play) {
  while (recording.state.tick < ticks && !recording.isOver) recording.step(play(), ignoreEvent);
  return recording;
}

describe.each(MODES)('%s %s', (_id, mode, game) => {
  const { rules } = game;

  test.each([
    ['every snapshot', Infinity, 43],
    ['a budget of two snapshots', 2, 2],
  ])('seeking to any tick equals playing to it, with %s', (_name, budget, held) => {
    const { start } = standardPlan(game, 5, { mode }, [true]);
    const { tape } = botRun(game, start, 1300);
    const playback = new Playback(rules, start, tape, budget);
    const targets = fc.sample(fc.nat(tape.ticks), effort(6, 80));
    const expected = new Map();
    for (const straight = new Playback(rules, start, tape); ; straight.step(ignoreEvent)) {
      const { state } = straight;
      if (targets.includes(state.tick)) expected.set(state.tick, canonicalJson(state));
      if (state.tick === playback.snapshots.dueTick) playback.keepSnapshot(snapshotOf(state), 1);
      if (straight.isOver) break;
    }
    expect(playback.snapshots.bytes).toBe(held);
    for (const target of [...targets, ...targets.toReversed()]) {
      playback.seek(target);
      expect(canonicalJson(playback.state)).toBe(expected.get(target));
    }
  });

  test('a run that is suspended to disk and resumed equals an unbroken one', () => {
    fc.assert(
      fc.property(anyStart(game, mode), fc.nat(900), (start, breakAt) => {
        const plan = { ...standardPlan(game, 0, { mode }), start };
        const hands = () => monkey(start.seed, start.setup.players.length);
        const fileOf = (recording) => ({
          ...packRun(draftOf(game, plan, recording, botAttempt(plan))),
          date: '2020-01-01T00:00:00Z',
        });
        const unbroken = playUntil(new Recording(rules, start), 1250, hands());

        const play = hands();
        const stored = openRun(
          throughDisk(fileOf(playUntil(new Recording(rules, start), breakAt, play))),
        );
        const resumed = new Recording(
          rules,
          stored.plan.start,
          verifyRun(stored),
          stored.tape,
          stored.file.checkpoints,
        );
        playUntil(resumed, 1250, play);
        expect(canonicalJson(resumed.state)).toBe(canonicalJson(unbroken.state));
        expect(fileOf(resumed)).toEqual(fileOf(unbroken));
      }),
      { numRuns: effort(3, 40) },
    );
  });

  test('each set-up has a board of its own, whose key can be stored and named', () => {
    fc.assert(
      fc.property(anyStart(game, mode), anyStart(game, mode), (...starts) => {
        const [one, other] = starts.map((start) =>
          boardKey.parse(boardOf(game, { ...standardPlan(game, 0, { mode }), start })),
        );
        const [first, second] = starts.map(({ setup }) =>
          canonicalJson({ ...setup, players: setup.players.length }),
        );
        expect(one === other).toBe(first === second);
        expect(canonicalJson(nameBoard(game, one)) === canonicalJson(nameBoard(game, other))).toBe(
          one === other,
        );
      }),
    );
  });
});

describe.each(GAMES.map((game) => [game.id, game]))('%s', (_id, game) => {
  const plan = standardPlan(game, 11);
  const variant = workshopPlan(game, plan, oddContent(game, plan.start), 'Odd');

  test('marks choose the board', () => {
    const standard = boardOf(game, plan);
    expect(boardOf(game, withMark(plan, 'assisted'))).toBe(`${standard}/assisted=yes`);
    expect(boardOf(game, withMark(plan, 'xray'))).toBe(`${standard}/assisted=yes`);
    expect(boardOf(game, withMark(plan, 'practice'))).toBeNull();
    expect(boardOf(game, variant)).toBeNull();
  });

  test('a new attempt sheds X-ray and practice, but not a changed content', () => {
    expect(retryPlan(game, withMark(withMark(plan, 'xray'), 'practice')).marks).toEqual([]);
    expect(retryPlan(game, { ...variant, marks: [] }).marks).toEqual(['workshop']);
  });

  test('an import keeps its id under any name, and earns its board afresh', () => {
    const run = botRunFile(game, plan, 700);
    const forged = { ...run, name: 'Other', id: '0123456789abcdef', board: 'a/b' };
    expect(imported(forged)).toMatchObject({ id: run.id, origin: 'guest', board: run.board });
  });

  test('an import cannot shed the marks that its content and setup show', () => {
    const disguised = (start) => botRunFile(game, { ...plan, start }, 100);
    expect(imported(disguised(variant.start))).toMatchObject({ marks: ['workshop'], board: null });
    expect(imported(disguised(standardPlan(game, 1, {}, [true]).start)).marks).toEqual([
      'assisted',
    ]);
  });

  test('only the day’s own seed and setup count as its daily challenge', () => {
    const daily = dailyPlan(game, '2027-03-04');
    expect(dailyPlan(game, '2027-03-05').start.seed).not.toBe(daily.start.seed);
    expect(boardOf(game, daily)).toMatch(/\/daily=2027-03-04$/);
    expect(imported(botRunFile(game, daily, 100)).daily).toBe('2027-03-04');
    expect(imported(botRunFile(game, { ...plan, daily: '2027-03-04' }, 100)).daily).toBeNull();
  });
});
