// Runs the `sim` command. Node 20 cannot run TypeScript, so it is bundled, and the bundle is kept
// with V8's compiled code until a source changes: making them takes far longer than a short run.
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

const project = join(import.meta.dirname, '..');
const cacheFile = join(project, '.cache', 'sim');
const require = createRequire(import.meta.url);
// An `import` of these would also load all that they can export, such as streams.
const { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } = require('node:fs');
const { deserialize, serialize } = require('node:v8');

function stampOf(sources) {
  const timeOf = (name) => statSync(join(project, name), { throwIfNoEntry: false })?.mtimeMs;
  return [process.version, ...sources.map(timeOf)].join();
}

function cachedBundle() {
  try {
    const bundle = deserialize(readFileSync(cacheFile));
    return bundle.stamp === stampOf(bundle.sources) ? bundle : null;
  } catch {
    return null;
  }
}

function freshBundle() {
  const { outputFiles, metafile } = require('esbuild').buildSync({
    absWorkingDir: project,
    entryPoints: ['cli/sim.ts'],
    bundle: true,
    write: false,
    metafile: true,
    minifyWhitespace: true,
    platform: 'node',
    // QuickJS finds its WebAssembly beside its own files. It is loaded by `require`, and on demand.
    external: [...require('./page-only-modules.json'), 'quickjs-emscripten-core', '@jitl/*'],
    loader: { '.guest.js': 'text' },
  });
  const own = Object.keys(metafile.inputs).filter((name) => !name.includes('node_modules'));
  const sources = [...own, 'package-lock.json', 'build/sim.js'];
  return {
    code: `(function (require) {${outputFiles[0].text}\n})`,
    sources,
    stamp: stampOf(sources),
  };
}

function keep(bundle) {
  const staged = `${cacheFile}-${process.pid}`;
  try {
    mkdirSync(join(project, '.cache'), { recursive: true });
    writeFileSync(staged, serialize(bundle));
    renameSync(staged, cacheFile);
  } catch {
    // In a read-only checkout the next start is only slower.
  }
}

const bundle = cachedBundle() ?? freshBundle();
const script = new Script(bundle.code, { filename: 'sim', cachedData: bundle.compiled });
script.runInThisContext()(require);
// Only now, so that it holds the functions that the run has compiled.
if (!bundle.compiled) keep({ ...bundle, compiled: script.createCachedData() });
