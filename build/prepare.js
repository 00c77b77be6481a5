// npm runs this before it packs the project, and when it installs it from a git URL.
import { execSync } from 'node:child_process';
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  unlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import PAGE_ONLY from './page-only-modules.json' with { type: 'json' };

const LOCAL = '--global=false --location=project';

const npm = (words) => execSync(`npm ${words}`, { stdio: 'inherit' });

/**
 * For a git URL npm runs `npm install` in a temporary clone, and passes `--global` on to it. That
 * fetches no build tools, and puts a link to the clone in place of the package and its Electron.
 */
function mendGlobalInstallFromGit() {
  npm(`ci ${LOCAL} --include=dev --ignore-scripts`);
  const installed = join(String(execSync('npm root --global')).trim(), 'glass-arcade');
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync('.')) return;
  unlinkSync(installed);
  mkdirSync(installed);
  const { peerDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  npm(`install ${LOCAL} --no-save --prefix "${installed}" "electron@${peerDependencies.electron}"`);
}

async function buildAppAndCommand() {
  npm('run -s build -- --logLevel warn');
  const { build } = await import('esbuild');
  await build({
    entryPoints: { index: 'build/command.ts' },
    outdir: 'out/command',
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    platform: 'node',
    external: PAGE_ONLY,
    loader: { '.guest.js': 'text' },
  });
  // QuickJS looks for it beside its own code.
  const wasm = new URL(import.meta.resolve('@jitl/quickjs-wasmfile-release-sync/wasm'));
  copyFileSync(wasm, 'out/command/emscripten-module.wasm');
}

// In a checkout, `npm start` and `npm test` build for themselves. In npm's clone, it runs this
// script once more after that install, whose mark is `_PACOTE_NO_PREPARE_`.
if (process.env.npm_command !== 'ci' && !process.env._PACOTE_NO_PREPARE_) {
  if (!existsSync('node_modules') && process.cwd().includes('git-clone'))
    mendGlobalInstallFromGit();
  await buildAppAndCommand();
}
