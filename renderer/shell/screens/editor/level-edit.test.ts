import { expect, test } from 'vitest';
import * as z from 'zod';
import { Autosave } from './autosave';
import { Camera } from './camera';
import { LevelEdit, UNDO_STEPS } from './level-edit';

const kit = { noun: 'line', schema: z.object({ x: z.number().max(1000) }) };
const moveTo = (draft, { to }) => (to.x < 0 ? 'Not there.' : { ...draft, level: { x: to.x } });
const at = (x) => ({ x, y: 0 });

function newEdit() {
  return new LevelEdit({ kit, editor: { step: 10 } }, { name: 'Line', data: { x: 0 } });
}

function set(edit, x, topic) {
  return edit.change({ ...edit.draft.value, level: { x } }, topic);
}

test('a stroke is one step, and one that ends where it began or is cancelled is none', () => {
  const edit = newEdit();
  edit.press(moveTo, at(5), 1);
  edit.drag(at(0));
  edit.release();
  edit.press(moveTo, at(7), 1);
  edit.cancel();
  expect(edit.past.value).toEqual([]);
  edit.press(moveTo, at(1), 1);
  expect([edit.drag(at(9)), edit.drag(at(-1))]).toEqual([true, 'Not there.']);
  expect(edit.level.value).toEqual({ x: 0 });
  edit.release();
  expect([edit.level.value, edit.past.value.length]).toEqual([{ x: 9 }, 1]);
});

test('a slider’s run is one step, until something else is done', () => {
  const edit = newEdit();
  for (const x of [1, 2, 3]) set(edit, x, 'size');
  edit.turnTo(1);
  for (const x of [4, 5]) set(edit, x, 'size');
  edit.undo();
  expect(edit.draft.value).toMatchObject({ level: { x: 3 }, page: 1 });
  set(edit, 6, 'size');
  expect([edit.redo(), edit.past.value.length]).toEqual([false, 2]);
});

test('an edit past the limits is refused, and only so many steps are kept', () => {
  const edit = newEdit();
  for (let x = 1; x <= 1000; x++) set(edit, x);
  expect(set(edit, 1001)).toBe('That is more than one line can hold.');
  while (edit.undo());
  expect(edit.level.value).toEqual({ x: 1000 - UNDO_STEPS });
});

test('autosave writes the latest, and says Saved only once that is on disk', async () => {
  const writes = [];
  const autosave = new Autosave((body) => new Promise((answer) => writes.push({ body, answer })));
  const answer = async (saved) => {
    writes.at(-1).answer({ saved });
    await Promise.resolve();
    return autosave.state.value;
  };
  for (const body of [1, 2, 3]) autosave.save(body);
  expect([await answer(true), await answer(false)]).toEqual(['saving', 'failed']);
  autosave.askAgain();
  expect(await answer(true)).toBe('saved');
  autosave.askAgain();
  expect(writes.map(({ body }) => body)).toEqual([1, 3, 3]);
});

test('the camera zooms about the pointer, between its limits, and stays on the level', () => {
  const bounds = { x: 0, y: 0, width: 8000, height: 4000 };
  const home = () => ({ x: 3000, y: 1000, width: 2000, height: 1000 });
  const editor = { bounds: () => bounds, camera: { home, closest: { width: 500, height: 250 } } };
  const camera = new Camera(editor, { peek: () => ({}) });
  camera.pixels = { width: 1000, height: 500 };
  const corner = () => camera.fromCss({ x: 100, y: 100 });
  for (let turn = 0; turn < 9; turn++) camera.zoomBy(1, corner());
  expect([corner().x, camera.view.width].map(Math.round)).toEqual([3200, 500]);
  camera.pan(-1e6, 1e6);
  expect([camera.view.x, Math.round(camera.view.y)]).toEqual([0, 3750]);
  for (let turn = 0; turn < 20; turn++) camera.zoomBy(-1);
  expect(camera.view).toEqual(bounds);
});
