// What the page does when the main process, or a fault, interrupts it.
import type { GameRequest, Report } from '#formats/bridge';
import { Refusal } from '#formats/refusal';
import { requireGame, requireMode } from '#games/catalogue';
import { defaultMode } from '#runs/setup';
import { retire, startRun } from './session/flow';
import { whenAllKept } from './session/keeper';
import { takeBatch } from './screens/replay/importing';
import { lastPlan } from './screens/setup/last-plan';
import { notify } from './state/notices';
import { startOver } from './state/routes';
import { arcade, catchUps, isFocused, progress, settings, suspended } from './state/store';

export function hearReport(report: Report): void {
  switch (report.type) {
    case 'focus':
      isFocused.value = report.focused;
      return;
    case 'fullscreen':
      settings.value = { ...settings.value, fullscreen: report.fullscreen };
      return;
    case 'gameRequested':
      return void startRequested(report.request);
    case 'importWaiting':
      return void takeBatch();
    case 'unfinishedChanged':
      suspended.value = report.unfinished.map(({ run }) => run);
      return;
    case 'notice':
      return notify(report.text, 'warning');
    case 'savesCaughtUp':
      catchUps.value++;
      return notify('Everything is saved now.', 'good');
    case 'closing':
      return void handOver();
  }
}

async function startRequested({ game: id, mode }: GameRequest): Promise<void> {
  const game = requireGame(id);
  await startRun(lastPlan(game, requireMode(game, mode ?? defaultMode(game))));
}

async function handOver(): Promise<void> {
  retire();
  // Leaving a screen is what makes it keep things, such as a name that was being typed.
  startOver();
  await whenAllKept();
  await new Promise((resolve) => setTimeout(resolve));
  await arcade.saveProgress(progress.value);
  await arcade.readyToClose();
}

export function listenToFaults(): void {
  addEventListener('error', ({ error }) => {
    // A late ResizeObserver is reported here too, with no error.
    if (error) recoverFrom(error);
  });
  addEventListener('unhandledrejection', ({ reason }) => recoverFrom(reason));
}

function recoverFrom(fault: unknown): void {
  if (fault instanceof Refusal) return notify(fault.message, 'warning');
  void arcade.logFault(String(fault instanceof Error ? fault.stack : fault).slice(0, 4000));
  retire();
  startOver();
  notify('Something went wrong. Your run is kept, and a log is in the data folder.', 'warning');
}
