// Vite lists the licences of a page's packages, but not of those that only its workers use.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const PACKAGES = ['quickjs-emscripten-core', '@jitl/quickjs-wasmfile-release-sync'];

export function workerLicences(fileName: string): Plugin {
  return {
    name: 'worker-licences',
    writeBundle({ dir = '' }) {
      for (const name of PACKAGES) {
        const licence = readFileSync(join('node_modules', name, 'LICENSE'), 'utf8');
        appendFileSync(join(dir, fileName), `\n## ${name} (MIT)\n\n${licence}`);
      }
    },
  };
}
