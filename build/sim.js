// Bundles the `sim` command in memory and runs it, because Node 20 cannot run TypeScript.
import { buildSync } from 'esbuild';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';

const entry = fileURLToPath(new URL('../cli/sim.ts', import.meta.url));
const { outputFiles } = buildSync({
  entryPoints: [entry],
  bundle: true,
  write: false,
  platform: 'node',
  external: ['./view/index', './lessons/index'],
});
compileFunction(outputFiles[0].text, ['require'], { filename: 'sim' })(createRequire(entry));
