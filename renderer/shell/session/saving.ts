import { arcade } from '../state/store';
import { RunWorker } from '../worker/run-worker';
import { RunSaver } from './run-saver';

let packer: RunWorker | undefined;

/** The app's one saver. Its worker starts with the first save. */
export const saver = new RunSaver(arcade, (draft) => (packer ??= new RunWorker()).pack(draft));
