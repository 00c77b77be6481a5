import { describe, expect, test } from 'vitest';
import { toAim } from '#engine/input';
import { GAMES } from '#games/index';
import { openRun, verifyRun } from '#runs/checking';
import { standardPlan, withMark } from '#runs/plan';
import { botAttempt, draftOf, packRun } from '#runs/writing';
import { effort, seeds } from '#tests/effort';
import { readCodeFile } from '../code-file';
import { Sandbox } from '../sandbox';
import { writeBotFile } from './bot-file';
import { BotRun } from './bot-run';
import { botHelp } from './help';

const KITS = await Promise.all(
  GAMES.filter((game) => game.loadBotKit).map(async (game) => ({
    game,
    id: game.id,
    kit: await game.loadBotKit(),
  })),
);

async function begin({ game, kit }, code, seed = 1, picks = {}) {
  const plan = withMark(standardPlan(game, seed, picks), 'bot');
  const sandbox = await Sandbox.create();
  const run = new BotRun(sandbox, game, kit, plan.start);
  run.load(code);
  return { run, plan, sandbox, play: (ticks) => run.playTo(ticks, () => false) };
}

describe.each(KITS)('$id', (entry) => {
  const { game, kit } = entry;

  test('the starter is under ten lines, gets somewhere, and makes an ordinary run', async () => {
    expect(kit.starter.trimEnd().split('\n').length).toBeLessThan(10);
    const { run, plan, play } = await begin(entry, kit.starter);
    const before = kit.trial.measure(run.recording.state);
    for (
      let ticks = 200;
      ticks <= 1600 && kit.trial.measure(run.recording.state) <= before;
      ticks += 200
    )
      play(ticks);
    expect(kit.trial.measure(run.recording.state)).toBeGreaterThan(before);
    const file = packRun(draftOf(game, plan, run.recording, botAttempt(plan)));
    expect(verifyRun(openRun(file))).toEqual(run.recording.state);
  });

  test('the last step runs in every mode', async () => {
    expect(kit.steps).toHaveLength(3);
    for (const mode of Object.keys(game.rules.modes)) {
      const { run, play } = await begin(entry, kit.steps[2].code, 2, { mode });
      play(effort(30, 20_000));
      expect(run.recording.state.tick).toBeGreaterThan(0);
    }
  });

  test('the world holds just what its help says, under the names that players rely on', async () => {
    const code = `function play(world) { if (world.tick % 50 === 0) log(JSON.stringify(Object.keys(world)));
      for (const [name, part] of Object.entries(world)) {
        const thing = Array.isArray(part) ? part[0] : part;
        if (world.tick % 50 === 0 && thing?.constructor === Object) log(name + ' ' + Object.keys(thing).join(', '));
      }
    }`;
    const { sandbox, play } = await begin(entry, code);
    play(effort(301, 3001));
    const { entries } = botHelp(game, kit).find(({ title }) => title === 'What play sees');
    const help = Object.fromEntries(
      entries.map(({ use, text }) => [use.slice('world.'.length), text]),
    );
    for (const line of new Set(sandbox.takeLogs())) {
      const [, name, parts] = /^(\w+) (.*)/.exec(line) ?? [];
      if (name) expect(help[name]).toContain(`{ ${parts} }`);
      else expect(JSON.parse(line).sort()).toEqual(Object.keys(help).sort());
    }
    const promised = Object.entries(help).map(([name, text]) =>
      `${name} ${/\{.*\}/.exec(text) ?? ''}`.trim(),
    );
    expect([...promised, `returns ${Object.keys(kit.actions).join(', ')}`]).toMatchSnapshot();
  });

  test.runIf(effort(0, 1))('each step does better than the one before', async () => {
    const totals = [];
    for (const code of [kit.starter, ...kit.steps.map((step) => step.code)]) {
      let total = 0;
      for (const seed of seeds(1, 10)) {
        const { run, play } = await begin(entry, code, seed);
        play(kit.trial.ticks);
        total += kit.trial.measure(run.recording.state);
      }
      totals.push(total);
    }
    expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  });
});

test('every press is optional and bounded, and the aim stays where it was left', async () => {
  const code = `const turns = [{ moveX: 9, moveY: -0.5, aim: -7, fire: 'yes' }, undefined, { aim: 1e300 }];
    function play({ tick, me }) { ring(me, 5); label(tick, me, 'red'); return turns[tick]; }`;
  const { run } = await begin(KITS[0], code);
  const first = run.step(true);
  expect(first.input).toEqual({ moveX: 32, moveY: -16, aim: toAim(-7), buttons: 1, choice: 0 });
  expect(first.marks).toMatchObject([
    { kind: 'ring', radius: 5 },
    { text: '0', colour: 'red' },
  ]);
  expect(run.step().input).toEqual({ moveX: 0, moveY: 0, aim: toAim(-7), buttons: 0, choice: 0 });
  expect(run.step().input.aim).toBeLessThan(2048);
});

test.each([
  ['function go() {}', 'needs a function play'],
  ['function play() { return 3; }', 'must return what to press'],
  ['function play() { return { aim: 0 / 0 }; }', 'NaN for aim'],
  ['function play(world) { line(world.me); }', 'line needs something with an x and a y'],
])('says what is wrong with %s', async (code, words) => {
  const { run } = await begin(KITS[0], code);
  expect(() => run.step()).toThrow(words);
});

test('a bot comes back from its file, which must name a game', () => {
  const file = writeBotFile('function play() {}\n', 'zombies').replaceAll('\n', '\r\n');
  expect(readCodeFile('Night-owl.JS', file)).toMatchObject({
    name: 'Night owl',
    subject: 'zombies',
    code: 'function play() {}\n',
    mayRun: false,
  });
  expect(() => readCodeFile('a.js', 'function play() {}')).toThrow('which game it plays');
  expect(() => readCodeFile('a.js', writeBotFile('', 'pong'))).toThrow('no game called "pong"');
});
