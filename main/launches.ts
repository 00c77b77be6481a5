import { app } from 'electron';
import type { Launch } from './command-line';

/** Calls the listener with every launch so far, and then with each later one. */
export type Launches = (listener: (launch: Launch) => void) => void;

export function watchLaunches(own: Launch): Launches {
  const early = [own];
  let receive = (launch: Launch): void => void early.push(launch);
  // Chromium reorders a second launch's arguments, so that launch parses its own and sends them.
  app.on('second-instance', (_event, _args, _folder, launch) => receive(launch as Launch));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    receive({ request: null, fullscreen: false, files: [path] });
  });
  return (listener) => {
    receive = listener;
    early.forEach(listener);
  };
}
