import '#shell/no-eval';
import './shell/base.css';
import { render } from 'preact';
import { App } from './shell/app';
import { listenToInput } from '#shell/input/menus';
import { listenToDrops } from '#shell/screens/replay/importing';
import { hearReport, listenToFaults } from '#shell/reports';
import { arcade, takeOpening } from '#shell/state/store';

// Reports may arrive along with the opening, and must wait until it has been taken in.
arcade.onReport((report) => void opened.then(() => hearReport(report)));
const opened = arcade.open().then((opening) => {
  takeOpening(opening);
  listenToFaults();
  listenToInput();
  listenToDrops();
  render(<App />, document.body);
});
