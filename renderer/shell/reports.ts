// What the page does when the main process, or a fault, interrupts it.
import type { GameRequest, Report } from '#formats/bridge';
import { Refusal } from '#formats/refusal';
import { requireGame, requireMode } from '#games/catalogue';
import { defaultMode } from '#runs/setup';
import { showImport } from './screens/importing/arrivals';
import { mergedShare, showMerge } from './screens/merging/merge-state';
import { lastPlan } from './screens/setup/last-plan';
import { closeRun, startRun } from './session/flow';
import { saver } from './session/saving';
import { nextTask } from './speed-tricks';
import { notify } from './state/notices';
import { open, startOver } from './state/routes';
import { saveProgress } from './state/belongings';
import { allUnfinished, arcade, isFocused, rebuilding, settings, takeStores } from './state/store';

export function hearReport(report: Report): void {
  switch (report.type) {
    case 'focus':
      isFocused.value = report.focused;
      return;
    case 'fullscreen':
      settings.value = { ...settings.value, fullscreen: report.fullscreen };
      return;
    case 'unfinishedChanged':
      allUnfinished.value = report.unfinished;
      return;
    case 'rebuilding':
      rebuilding.value = report.done < report.total ? report : null;
      return;
    case 'runSaved':
      return saver.hear(report);
    case 'gameRequested':
      return void startRequested(report.request);
    case 'importWaiting':
      return showImport();
    case 'arcadeWaiting':
      return void showMerge(report.name);
    case 'storesMerged':
      return takeStores(report.stores);
    case 'merging':
      mergedShare.value = report.share;
      return;
    case 'notice':
      return notify(report.text, 'warning');
    case 'savesCaughtUp':
      return notify('Everything is saved now.', 'good');
    case 'closing':
      return void prepareToClose();
    case 'unsaved':
      return open({ name: 'unsaved', question: report.question });
  }
}

async function startRequested({ game: id, mode }: GameRequest): Promise<void> {
  const game = requireGame(id);
  const plan = lastPlan(game, requireMode(game, mode ?? defaultMode(game)));
  await startRun(plan, { ghost: 'best' });
}

async function prepareToClose(): Promise<void> {
  void arcade.preparingToClose();
  closeRun();
  // A screen saves what it holds, such as a name that was being typed, as it is taken down.
  startOver();
  await nextTask();
  await saver.whenAllSent();
  void saveProgress();
  await arcade.readyToClose();
}

export function listenToFaults(): void {
  addEventListener('error', ({ error }) => {
    // A late ResizeObserver is reported here too, with no error.
    if (error) recoverFrom(error);
  });
  addEventListener('unhandledrejection', (event) => {
    // A refusal is told to the player, and is no error for the console.
    if (event.reason instanceof Refusal) event.preventDefault();
    recoverFrom(event.reason);
  });
}

function recoverFrom(fault: unknown): void {
  if (fault instanceof Refusal) return notify(fault.message, 'warning');
  // The browser's own errors have no stack.
  const text = (fault instanceof Error ? fault.stack : undefined) ?? String(fault);
  void arcade.logFault(text.slice(0, 4000));
  closeRun();
  startOver();
  notify('Something went wrong. Your run is kept, and a log is in the data folder.', 'warning');
}
