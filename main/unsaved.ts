import type { BrowserWindow } from 'electron';
import { app, dialog } from 'electron';
import { causeOfFailedWrite } from './storage/disk';
import { describeUnsaved, rescue } from './storage/rescue';
import type { Storage, Unsaved } from './storage/storage';

const BUTTONS = ['Save elsewhere…', 'Try again', 'Stay open', 'Quit without saving'] as const;

/** Saves all that waits, and asks the player about what cannot be saved. False keeps the app open. */
export async function mayQuit(
  window: BrowserWindow,
  storage: Storage,
  ordered: AbortSignal,
): Promise<boolean> {
  let unsaved = await storage.flush();
  let failure = '';
  while (unsaved.files.length > 0 && !ordered.aborted) {
    const choice = await ask(window, unsaved, failure, ordered);
    // The disk may have been freed while the question was up.
    unsaved = await storage.flush();
    if (choice === 'Stay open') return ordered.aborted;
    if (choice === 'Quit without saving') return true;
    if (choice === 'Save elsewhere…' && unsaved.files.length > 0) {
      try {
        if (await saveElsewhere(window, unsaved)) return true;
      } catch (error) {
        failure = `Saving there failed too, because ${causeOfFailedWrite(error)}. `;
      }
    }
  }
  return true;
}

async function ask(
  window: BrowserWindow,
  unsaved: Unsaved,
  failure: string,
  signal: AbortSignal,
): Promise<(typeof BUTTONS)[number]> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: app.getName(),
    message: `Not saved yet: ${describeUnsaved(unsaved)}.`,
    detail: `Saving failed because ${unsaved.cause}. ${failure}Put that right and try again, or save to another place, such as a memory stick.`,
    buttons: [...BUTTONS],
    defaultId: BUTTONS.indexOf('Save elsewhere…'),
    cancelId: BUTTONS.indexOf('Stay open'),
    noLink: true,
    signal,
  });
  return BUTTONS[response];
}

async function saveElsewhere(window: BrowserWindow, unsaved: Unsaved): Promise<boolean> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    title: 'Save elsewhere',
    buttonLabel: 'Save here',
    defaultPath: app.getPath('documents'),
    properties: ['openDirectory', 'createDirectory'],
  });
  if (filePaths.length === 0) return false;
  await rescue(unsaved, filePaths[0]);
  return true;
}
