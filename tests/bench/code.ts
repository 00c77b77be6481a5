// Players' code: how fast a bot plays, and how soon runaway code is stopped.
import { build } from 'esbuild';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import pageOnly from '../../build/page-only-modules.json';
import { PROJECT } from '../e2e/app';
import { lastLog, writeCode } from '../e2e/glass/code';
import { click } from '../e2e/shell/harness';
import { FULL_HD, onScreen, withApp } from './desk';
import { median, report, reportMilliseconds } from './report';

const FOES = 150;
const RUNAWAYS = {
  'an endless loop': 'for (;;) {}',
  'runaway memory': 'const kept = []; for (;;) kept.push(new Array(1000).fill(0));',
  'deep recursion': 'const dive = () => dive() + 1; dive();',
  'a flood of logging': "for (;;) log('more');",
  'a loop of slow calls': 'const kept = []; for (;;) kept.unshift(1);',
};

async function timeBots() {
  const outfile = join(PROJECT, '.cache', 'bot-crowd.mjs');
  await build({
    entryPoints: [join(import.meta.dirname, 'bot-crowd.ts')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: [...pageOnly, 'quickjs-emscripten-core', '@jitl/*'],
    loader: { '.guest.js': 'text' },
  });
  const { botSpeeds } = await import(pathToFileURL(outfile).href);
  const rounds = [await botSpeeds(FOES), await botSpeeds(FOES), await botSpeeds(FOES)];
  for (const [place, name] of ['the starter', 'its last step'].entries()) {
    const speed = median(rounds.map((speeds) => speeds[place]));
    report(`a bot among ${FOES} zombies: ${name}`, `${speed.toFixed(0)}× real time`, {
      text: '20× or more',
      isMet: speed >= 20,
    });
  }
}

/** From when the page sends the code to its worker until the message shows. */
async function timeStop(page, code: string) {
  await writeCode(page, "log('calm'); function draw() {}");
  await lastLog(page).getByText('calm').waitFor();
  await page.evaluate(`window.stopped = new Promise((resolve) => {
    const send = Worker.prototype.postMessage;
    let began;
    Worker.prototype.postMessage = function (...parts) {
      began ??= JSON.stringify(parts[0]).includes('runaway') ? performance.now() : undefined;
      send.apply(this, parts);
    };
    const look = () => {
      if (!began || !document.querySelector('.code-editor .code-fault')) return requestAnimationFrame(look);
      Worker.prototype.postMessage = send;
      resolve(performance.now() - began);
    };
    look();
  }), null`);
  await writeCode(page, `function draw() { /* runaway */ ${code} }`);
  return page.evaluate('stopped');
}

export async function code() {
  await timeBots();
  await onScreen(FULL_HD, () =>
    withApp({}, async ({ page }) => {
      await click(page, 'Make', 'Game', 'First steps');
      for (const [name, runaway] of Object.entries(RUNAWAYS))
        reportMilliseconds(`stopping ${name}`, await timeStop(page, runaway), 1000);
    }),
  );
}
