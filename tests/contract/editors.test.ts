// What every game's levels and editor must do. A game joins by having `loadLevels`.
import { describe, expect, test } from 'vitest';
import { canonicalJson } from '#engine/hash';
import { between, pick, seedRandom } from '#engine/random';
import { MAX_LEVEL_NAME_LENGTH } from '#formats/limits';
import { readRunBytes, writeRunText } from '#formats/run-text';
import { DEFAULT_STARTED } from '#formats/unfinished';
import { GAMES } from '#games/index';
import { nextPlan } from '#runs/again';
import { botRun } from '#runs/autopilot';
import { boardOf } from '#runs/boards';
import { asGuest, openRun, verifyRun } from '#runs/checking';
import { problemsOf } from '#runs/content';
import { LevelTrial } from '#runs/level-trial';
import { builtPlan, levelPlan, levelProblems, playsItsLevel } from '#runs/levels';
import { botAttempt, draftOf, packRun } from '#runs/writing';
import { LevelEdit, UNDO_STEPS } from '#shell/screens/editor/level-edit';
import { effort } from '../effort';

const pieces = await Promise.all(
  GAMES.filter((game) => game.loadLevels).map(async (game) => ({
    game,
    kit: await game.loadLevels(),
    editor: await game.loadEditor(),
  })),
);

function runOf(game, plan) {
  return packRun(draftOf(game, plan, botRun(game, plan.start, 90), botAttempt(plan)));
}

async function imported(file) {
  const run = openRun(readRunBytes(new TextEncoder().encode(writeRunText(file))));
  const isTrueLevel = await playsItsLevel(run.game, run.plan);
  return asGuest(run, verifyRun(run), isTrueLevel);
}

function scribble(edit, random) {
  const { editor } = edit.piece;
  const { x, y, width, height } = editor.bounds(edit.level.value);
  const anywhere = () => ({ x: x + between(random, 0, width), y: y + between(random, 0, height) });
  const { apply } = pick(random, [...editor.tools(edit.draft.value), { apply: editor.erase }]);
  edit.press(apply, anywhere(), editor.step / 2);
  if (pick(random, [true, false])) edit.drag(anywhere());
  edit.release();
}

describe.each(pieces)('$game.id', (piece) => {
  const { game, kit, editor } = piece;
  const [first, second] = kit.starters.map(({ name, level }) => ({ name, data: level }));

  test('all that comes with it fits its schema, and can be played', () => {
    const blank = { name: 'Blank', level: kit.blank };
    for (const { name, level } of [blank, ...kit.starters, ...kit.shipped]) {
      expect(name.length).toBeLessThanOrEqual(MAX_LEVEL_NAME_LENGTH);
      expect(kit.schema.safeParse(level).error, name).toBeUndefined();
      expect(levelProblems(game, kit, level), name).toEqual([]);
    }
  });

  test('its settings, set to what they show, change nothing', () => {
    for (const { name, level } of [...kit.starters, ...kit.shipped])
      for (const page of (editor.pages?.of(level) ?? [level]).keys())
        for (const { set, value } of editor.panels({ level, page, selected: null }))
          expect(set(value).level, name).toEqual(level);
  });

  test('a board follows the level, and not its name or a player’s own picks', () => {
    const board = (level, picks = {}) => boardOf(game, levelPlan(game, kit, level, 1, picks));
    const own = game.setupFields.filter(({ scope }) => scope === 'player');
    const others = Object.fromEntries(own.map(({ key, options }) => [key, options.at(-1).value]));
    expect(board({ ...first, name: 'Another' }, { players: [others] })).toBe(board(first));
    expect(board(second)).not.toBe(board(first));
  });

  test('playing again keeps the level and its board, with a new seed', () => {
    const plan = levelPlan(game, kit, first, 1);
    const now = { seed: 2, today: '2027-01-01', endless: [false] };
    expect(nextPlan(game, plan, DEFAULT_STARTED, now)).toEqual(levelPlan(game, kit, first, 2));
  });

  test('an import brings its level, and ranks only if it played that', async () => {
    const file = runOf(game, levelPlan(game, kit, first, 1));
    expect(await imported(file)).toMatchObject({ marks: [], board: file.board, level: first });
    expect(await imported({ ...file, level: second })).toMatchObject({
      marks: ['workshop'],
      board: null,
    });
    const padded = (padding) => ({ ...file, level: { ...first, data: { padding } } });
    await expect(imported(padded(''))).rejects.toThrow(/"level.*" is not valid/);
    await expect(imported(padded('x'.repeat(70_000)))).rejects.toThrow('limit of 64 KB');
  });

  test('scribbles can be undone and redone, and what has no problems plays', () => {
    const random = seedRandom(4);
    const edit = new LevelEdit(piece, { name: 'Scribbles', data: kit.blank });
    const blank = canonicalJson(kit.blank);
    for (let stroke = 0; stroke < effort(25, UNDO_STEPS); stroke++) {
      scribble(edit, random);
      if (edit.problems.value.length > 0) continue;
      const { x, y, width, height } = editor.bounds(edit.level.value);
      const at = { x: x + between(random, 0, width), y: y + between(random, 0, height) };
      const { start } = builtPlan(game, editor.buildFrom(edit.draft.value, at), 1);
      expect(problemsOf(game, start.content, start.setup)).toEqual([]);
      const trial = new LevelTrial(game, kit, edit.level.value);
      trial.advance(() => trial.state.tick >= effort(10, 600));
    }
    const last = edit.level.value;
    expect(canonicalJson(last)).not.toBe(blank);
    while (edit.undo());
    expect(canonicalJson(edit.level.value)).toBe(blank);
    while (edit.redo());
    expect(edit.level.value).toBe(last);
  });
});
