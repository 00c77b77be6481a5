import type { BrowserWindow } from 'electron';
import { app, dialog } from 'electron';
import type { UnsavedChoice, UnsavedQuestion } from '#formats/bridge';
import { UNSAVED_CHOICES } from '#formats/bridge';
import type { Page } from './page';
import { causeOfFailedWrite } from './storage/disk';
import { describeUnsaved, rescue } from './storage/rescue';
import type { Storage, Unsaved } from './storage/storage';

export type Ask = (question: UnsavedQuestion, ordered: AbortSignal) => Promise<UnsavedChoice>;

/** Saves all that waits, and asks the player about what cannot be saved. False keeps the app open. */
export async function mayQuit(
  window: BrowserWindow,
  storage: Storage,
  ask: Ask,
  ordered: AbortSignal,
): Promise<boolean> {
  const isOrdered = (): boolean => ordered.aborted;
  let unsaved = await storage.flush();
  let failure = '';
  while (unsaved.files.length > 0 && !isOrdered()) {
    const choice = await ask(questionAbout(unsaved, failure), ordered);
    // A signal closes the question as if it had been cancelled.
    if (choice === 'Stay open' && !isOrdered()) return false;
    // The disk may have been freed while the question was up.
    unsaved = await storage.flush();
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

function questionAbout(unsaved: Unsaved, failure: string): UnsavedQuestion {
  return {
    message: `Not saved yet: ${describeUnsaved(unsaved)}.`,
    detail: `Saving failed because ${unsaved.cause}. ${failure}Put that right and try again, or save to another place, such as a memory stick.`,
  };
}

/** For a window that the system closes, whose page may have hung. */
export function askInDialog(window: BrowserWindow): Ask {
  return async (question, signal) => {
    const { response } = await dialog.showMessageBox(window, {
      type: 'warning',
      title: app.getName(),
      ...question,
      buttons: [...UNSAVED_CHOICES],
      defaultId: UNSAVED_CHOICES.indexOf('Save elsewhere…'),
      cancelId: UNSAVED_CHOICES.indexOf('Stay open'),
      noLink: true,
      signal,
    });
    return UNSAVED_CHOICES[response];
  };
}

/** For the lobby's Quit, since a pad cannot answer a dialog. The page answers by quitting again. */
export function askOnPage(page: Page, chosen?: UnsavedChoice): Ask {
  const choices = chosen ? [chosen] : [];
  return (question) => {
    const choice = choices.pop();
    if (!choice) page.report({ type: 'unsaved', question });
    return Promise.resolve(choice ?? 'Stay open');
  };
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
