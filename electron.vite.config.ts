import { defineConfig } from 'electron-vite';
import { lessonSources } from './build/lesson-sources';

// The oldest Electron that the app is run on is 41.
const NODE = 'node22';
const CHROME = 'chrome146';

export default defineConfig({
  main: {
    build: { target: NODE, minify: true, rolldownOptions: { input: { index: 'main/index.ts' } } },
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
    plugins: [lessonSources()],
    build: {
      target: CHROME,
      minify: true,
      assetsInlineLimit: 0,
      rolldownOptions: { input: 'renderer/index.html' },
    },
  },
});
