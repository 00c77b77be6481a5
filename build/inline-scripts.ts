// Turns `import script from './file.ts?script'` into the text of that file's bundle, for a page
// that must hold all of its own code.
import { build } from 'esbuild';
import type { Plugin } from 'vite';

const SCRIPT_IMPORT = /^(.+)\?script$/;

export function inlineScripts(): Plugin {
  return {
    name: 'inline-scripts',
    enforce: 'pre',
    async load(id) {
      const path = SCRIPT_IMPORT.exec(id)?.[1];
      if (path === undefined) return null;
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        minify: true,
        write: false,
        loader: { '.guest.js': 'text' },
      });
      return `export default ${JSON.stringify(outputFiles[0].text)};`;
    },
  };
}
