import { defineConfig } from 'electron-vite';
import { inlineScripts } from './build/inline-scripts';
import { lessonSources } from './build/lesson-sources';
import PAGE_ONLY from './build/page-only-modules.json' with { type: 'json' };
import { workerLicences } from './build/worker-licences';

// The oldest Electron that the app is run on is 41.
const NODE = 'node22';
const CHROME = 'chrome146';
/** The licence of every package that a bundle takes code from. */
const NOTICES = { fileName: 'third-party.md' };

export default defineConfig({
  main: {
    // Its build for Node declares a `require`, which clashes with the one that electron-vite adds.
    resolve: { alias: { fflate: 'fflate/browser' } },
    build: {
      target: NODE,
      minify: true,
      license: NOTICES,
      rolldownOptions: { input: { index: 'main/index.ts' } },
    },
  },
  preload: {
    build: {
      target: NODE,
      // A sandboxed preload must be one CommonJS file.
      rolldownOptions: { input: { index: 'preload/index.ts' }, output: { format: 'cjs' } },
    },
  },
  renderer: {
    root: 'renderer',
    plugins: [lessonSources(), inlineScripts(), workerLicences(NOTICES.fileName)],
    // A worker runs rules only.
    worker: { format: 'es', rolldownOptions: { external: PAGE_ONLY } },
    build: {
      target: CHROME,
      minify: true,
      license: NOTICES,
      assetsInlineLimit: 0,
      // The warning is about downloads, and nothing here is downloaded.
      chunkSizeWarningLimit: 1500,
      rolldownOptions: { input: 'renderer/index.html', checks: { bundlerTimings: false } },
    },
  },
});
