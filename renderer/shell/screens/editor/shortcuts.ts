// What the keys and a pad do anywhere on the editor's screen.
import { PAD } from '#engine/controls';
import { clamp, wrap } from '#engine/maths';
import { keyboard } from '../../input/device';
import { isTyping } from '../../input/keys-and-mouse';
import { usePresses } from '../../input/presses';
import { MENU_SOUNDS } from '../../sound/menu-sounds';
import { speaker } from '../../sound/speaker';
import type { Editing } from './editing';

/** The first key and the pad's control are the ones that prompts show. */
export const SHORTCUTS = {
  lastTool: ['KeyQ', PAD.leftBumper],
  nextTool: ['KeyE', PAD.rightBumper],
  undo: ['KeyZ', PAD.leftTrigger],
  redo: ['KeyY', PAD.rightTrigger],
  lastPage: ['BracketLeft', 'PageUp', PAD.rightStickLeft],
  nextPage: ['BracketRight', 'PageDown', PAD.rightStickRight],
  zoomIn: ['Equal', 'NumpadAdd', PAD.rightStickUp],
  zoomOut: ['Minus', 'NumpadSubtract', PAD.rightStickDown],
  settings: ['KeyS', PAD.y],
  test: ['KeyP', PAD.start],
};
type Shortcut = keyof typeof SHORTCUTS;

export function useShortcuts(
  editing: Editing,
  acts: Record<'settings' | 'test', () => unknown>,
): void {
  const { edit, camera, tools, tool, piece } = editing;
  const stepTool = (step: number): void => {
    const all = tools.peek();
    editing.pickTool(all[wrap(all.indexOf(tool.peek()) + step, all.length)]);
    speaker.play(MENU_SOUNDS.move);
  };
  const stepPage = (step: number): void => {
    const { level, page } = edit.draft.peek();
    edit.turnTo(clamp(page + step, 0, (piece.editor.pages?.of(level).length ?? 1) - 1));
    speaker.play(MENU_SOUNDS.move);
  };
  const all: Record<Shortcut, () => unknown> = {
    ...acts,
    lastTool: () => stepTool(-1),
    nextTool: () => stepTool(1),
    undo: () => editing.undo(),
    redo: () => editing.redo(),
    lastPage: () => stepPage(-1),
    nextPage: () => stepPage(1),
    zoomIn: () => camera.zoomBy(1, editing.pointer ?? undefined),
    zoomOut: () => camera.zoomBy(-1, editing.pointer ?? undefined),
  };
  usePresses(({ binding, device, repeats }) => {
    const name = (Object.keys(all) as Shortcut[]).find((each) => SHORTCUTS[each].includes(binding));
    if (name === undefined || (isTyping() && device === keyboard)) return false;
    if (!repeats || !(name in acts)) all[name]();
    return true;
  });
  // Ctrl+Z and its kin go by the letter, wherever the layout has put it.
  usePresses(({ isShortcut, character = '' }) => {
    const letter = character.toLowerCase();
    if (!isShortcut || isTyping() || !['z', 'y'].includes(letter)) return false;
    const isShifted = keyboard.isDown('ShiftLeft') || keyboard.isDown('ShiftRight');
    all[letter === 'y' || isShifted ? 'redo' : 'undo']();
    return true;
  }, 'raw');
}
