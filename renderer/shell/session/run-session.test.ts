// Sessions over the real storage, on a disk that fails, stalls and is cut off.
import fc from 'fast-check';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { MAX_UNFINISHED_RUNS } from '#formats/limits';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { idleInput } from '#engine/input';
import { seedRandom } from '#engine/random';
import { Recording } from '#engine/recording';
import { ignoreEvent } from '#engine/rules';
import { packRun } from '#runs/writing';
import { openStorage } from '../../../main/storage/storage';
import { effort } from '#tests/effort';
import { MemoryDisk } from '#tests/memory-disk';
import { RunSaver } from './run-saver';
import { FALSE_START_TICKS, RunSession } from './run-session';

const [WAIT, SCORE, DIE] = [0, 1, 2];
const rules = {
  start: () => ({ tick: 0, random: seedRandom(1), content: {}, score: 0, over: false }),
  step(state, [{ choice }]) {
    state.tick++;
    state.score += Number(choice === SCORE);
    state.over = choice === DIE;
  },
  status: ({ score, over }) => ({ score, over, rank: [score], wonAt: null }),
};
const game = { id: 'sample', rules, setupFields: [] };
const start = { content: {}, setup: { players: [{ endless: false }] }, seed: 1, revision: 1 };
const plan = {
  game: game.id,
  mode: 'classic',
  edition: 1,
  start,
  marks: [],
  daily: null,
  variant: null,
};

function recordingOf(moves) {
  const recording = new Recording(rules, start);
  for (const choice of moves) recording.step([{ ...idleInput(), choice }], ignoreEvent);
  return recording;
}

const FAILING = { full: /./, 'no runs': /^runs/, 'no copies': /^copies/ };

/** The app, and beside it the model: what each game's player did, and what they were told. */
class Arcade {
  disk = new MemoryDisk();
  games = new Map();
  live = null;
  launches = 0;

  constructor() {
    this.launch();
  }

  launch() {
    const launch = ++this.launches;
    const report = (report) => {
      if (launch !== this.launches) return;
      this.saver.hear(report);
      for (const { run, saved } of report.unfinished ?? [])
        if (saved) this.games.get(run.attempt).promised.ticks = run.result.ticks;
    };
    this.storage = openStorage({ disk: this.disk.mount(), report });
    // Packing takes turns of its own, as it does in a worker.
    this.saver = new RunSaver(this.storage.requests, (draft) => nextTurn(packRun(draft)));
    this.live = null;
  }

  open(id, isContinued) {
    this.suspend();
    if (!isContinued) this.games.set(id, { moves: [], names: ['Ada'], promised: {} });
    const model = Object.assign(this.games.get(id), { fate: 'unfinished' });
    const play = { game, recording: recordingOf(model.moves), isWhole: true, devices: [] };
    const attempt = { id, name: 'Ada', seats: [{ player: null, name: 'Ada' }] };
    const beginning = { plan, attempt, started: DEFAULT_STARTED, isContinued };
    const session = new RunSession(this.saver, play, beginning);
    const { launches } = this;
    session.saveState.subscribe((state) => {
      if (state !== 'saved' || launches !== this.launches) return;
      model.promised = { ticks: model.moves.length, isFinished: true };
      model.names = model.names.slice(-1);
    });
    this.live = { session, play, model, isContinued };
  }

  get playing() {
    return this.live?.model.fate === 'unfinished' ? this.live : null;
  }

  start() {
    this.open((this.games.size + 1).toString(16).padStart(16, '0'), false);
  }

  async continue(pick) {
    this.suspend();
    await this.saver.whenAllSent();
    const offered = this.storage.opening().unfinished.map(({ run }) => run.attempt);
    const id = offered[pick % offered.length];
    const stored = id && (await this.storage.requests.readUnfinished(id));
    if (!stored) return;
    const { fate, moves } = this.games.get(id);
    expect([fate, stored.run.result.ticks]).toEqual(['unfinished', moves.length]);
    this.open(id, true);
  }

  play(moves) {
    for (const choice of this.playing ? moves : []) {
      this.live.play.recording.step([{ ...idleInput(), choice }], ignoreEvent);
      this.live.model.moves.push(choice);
    }
  }

  /** These reach a session in any stage, as a late timer or a second press would. */
  autosave() {
    this.live?.session.autosave();
  }

  finish(isOver) {
    this.play(isOver ? [DIE] : []);
    if (this.playing) this.live.model.fate = 'finished';
    this.live?.session.finish();
  }

  suspend() {
    if (this.playing?.model.moves.length === 0) this.live.model.fate = 'nothing';
    this.live?.session.suspend();
    this.live = null;
  }

  restart() {
    if (this.playing) {
      const { model, isContinued } = this.live;
      const counts = model.moves.includes(SCORE) || model.moves.length >= FALSE_START_TICKS;
      model.fate = isContinued || counts ? 'finished' : 'nothing';
    }
    this.live?.session.abandon();
    this.start();
  }

  rename(name) {
    if (this.live?.model.fate === 'finished') this.live.model.names.push(name);
    this.live?.session.rename(name);
  }

  async wait(turns) {
    for (let turn = 0; turn < turns; turn++) await nextTurn();
  }

  async letWrite(changes) {
    for (let left = changes; left > 0 && this.disk.step(); left--) await nextTurn();
  }

  async setDisk(health) {
    this.disk.fail(FAILING[health] ?? null);
    if (health === 'slow') this.disk.hold();
    else this.disk.release();
    // The retry that a timer would make.
    void this.storage.files.writer.flush();
  }

  async quit() {
    this.suspend();
    await this.saver.whenAllSent();
    this.disk.release();
    const unsaved = await this.storage.flush();
    await this.relaunch(unsaved.files.length === 0);
  }

  kill() {
    return this.relaunch(false);
  }

  async relaunch(wasAllSaved) {
    this.disk.kill();
    this.launches++;
    const found = await findGames(this.disk);
    for (const [id, model] of this.games) {
      const [run, ...doubles] = found.filter(({ attempt }) => attempt === id);
      expect(doubles).toEqual([]);
      if (wasAllSaved) expectFate(run, model, this.games.size > MAX_UNFINISHED_RUNS);
      if (model.fate !== 'nothing') expectPromises(run, model);
      model.fate = run?.fate ?? 'nothing';
      model.moves.length = run?.result.ticks ?? 0;
      model.names = [run?.name];
      model.promised = run ? { ticks: run.result.ticks, isFinished: run.fate === 'finished' } : {};
    }
    this.launch();
  }
}

/** What a launch on this disk offers, which must be all that the disk holds. */
async function findGames({ files }) {
  const disk = new MemoryDisk();
  for (const [name, file] of files) disk.files.set(name, file);
  const storage = openStorage({ disk: disk.mount(), report: () => undefined });
  const found = [];
  for (let page = 0, total = 1; found.length < total; page++) {
    const listed = await storage.requests.listRuns(page, null);
    found.push(...listed.runs.map((run) => ({ ...run, fate: 'finished' })));
    total = listed.total;
  }
  found.push(...storage.opening().unfinished.map(({ run }) => ({ ...run, fate: 'unfinished' })));
  await storage.flush();
  expect([...disk.list('runs'), ...disk.list('unfinished')]).toHaveLength(found.length);
  return found;
}

function expectFate(run, { fate, moves, names }, mayBeOverLimit) {
  if (fate === 'nothing') return expect(run).toBeUndefined();
  expect(run).toMatchObject({ name: names.at(-1), result: { ticks: moves.length } });
  if (fate === 'finished' || !mayBeOverLimit) expect(run.fate).toBe(fate);
}

function expectPromises(run, { promised, moves, names }) {
  if (promised.ticks !== undefined)
    expect(run?.result.ticks).toBeGreaterThanOrEqual(promised.ticks);
  if (promised.isFinished) expect(run.fate).toBe('finished');
  if (!run) return;
  expect(names).toContain(run.name);
  const played = moves.slice(0, run.result.ticks);
  expect(run.result.score).toBe(played.filter((move) => move === SCORE).length);
}

const step = (name, weight, argument = fc.constant(undefined)) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(name), argument),
});
const steps = fc.oneof(
  step('start', 3),
  step('continue', 3, fc.nat(9)),
  step('play', 6, fc.constantFrom([WAIT], [SCORE, WAIT], Array(FALSE_START_TICKS).fill(WAIT))),
  step('autosave', 3),
  step('finish', 2, fc.boolean()),
  step('suspend', 1),
  step('restart', 1),
  step('rename', 2, fc.constantFrom('Bo', 'Cy')),
  step('wait', 5, fc.nat(12)),
  step('setDisk', 3, fc.constantFrom('well', 'slow', ...Object.keys(FAILING))),
  step('letWrite', 2, fc.nat(4)),
  step('quit', 1),
  step('kill', 1),
);

test('each game played is on disk exactly once, and nothing is reported saved that is not', async () => {
  const sequences = fc.array(steps, { maxLength: 60, size: 'max' });
  await fc.assert(
    fc.asyncProperty(sequences, fc.constantFrom('quit', 'kill'), async (sequence, ending) => {
      const arcade = new Arcade();
      arcade.start();
      for (const [name, argument] of sequence) await arcade[name](argument);
      await arcade[ending]();
    }),
    { numRuns: effort(300, 20_000) },
  );
});

test('a save that failed is reported saved once the disk has taken it', async () => {
  const arcade = new Arcade();
  arcade.start();
  await arcade.setDisk('full');
  arcade.finish(true);
  const { saveState } = arcade.live.session;
  await expect.poll(() => saveState.value).toBe('failed');
  await arcade.setDisk('well');
  await expect.poll(() => saveState.value).toBe('saved');
});

test('a run that is renamed in mid-write is not reported saved under its old name', async () => {
  const arcade = new Arcade();
  arcade.start();
  await arcade.setDisk('slow');
  arcade.finish(true);
  await arcade.wait(5);
  arcade.rename('Bo');
  await arcade.saver.whenAllSent();
  await arcade.letWrite(2);
  await arcade.wait(5);
  expect(await findGames(arcade.disk)).toMatchObject([{ name: 'Ada' }]);
  expect(arcade.live.session.saveState.value).toBe('saving');
});

test('a run that broke in mid-tick stays as it was at its last autosave', async () => {
  const arcade = new Arcade();
  arcade.start();
  arcade.play([SCORE]);
  arcade.autosave();
  arcade.play([SCORE]);
  arcade.live.play.isWhole = false;
  arcade.live.session.finish();
  await arcade.saver.whenAllSent();
  await arcade.storage.flush();
  expect(await findGames(arcade.disk)).toMatchObject([
    { fate: 'unfinished', result: { ticks: 1 } },
  ]);
});
