import '#shell/no-eval';
import './shell/base.css';
import { render } from 'preact';
import { loadFonts } from '#stage/font-loading';
import { App } from './shell/app';
import { listenToInput } from '#shell/input/menus';
import { hearReport, listenToFaults } from '#shell/reports';
import { listenToDrops } from '#shell/screens/importing/arrivals';
import { afterFirstPaint } from '#shell/speed-tricks';
import { arcade, followSystemMotion, takeOpening } from '#shell/state/store';
import { loadGameFonts } from './shell/ui/art';

async function boot(): Promise<void> {
  void loadFonts(['ui', 'uiBold', 'neon']);

  const opening = arcade.open().then(takeOpening);
  // Reports may arrive along with the opening, and must wait until it has been taken in.
  arcade.onReport((report) => void opening.then(() => hearReport(report)));
  await opening;

  followSystemMotion();
  listenToFaults();
  listenToInput();
  listenToDrops();
  render(<App />, document.body);

  await afterFirstPaint();
  document.documentElement.dataset.lit = 'true';
  await loadGameFonts();
}

void boot();
