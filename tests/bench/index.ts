// npm run bench [-- PART…], or -- frames|runs|editing [GAME…], or -- depth [GAME…] [--seeds N] [--only odds,risk].
// docs/performance.md gives the method.
import { parseArgs } from 'node:util';
import { GAMES } from '#games/index';
import { runTool } from '../../build/run-tool';
import { code } from './code';
import { crowded } from './crowded';
import { depth, DEPTH_SEEDS } from './depth/index';
import { editing } from './editing';
import { footprint, soak } from './footprint';
import { frames, hugeWindow } from './frames';
import { launch } from './launch';
import { rebuild } from './rebuild';
import { crowd, runs } from './runs';
import { screens } from './screens';
import { swarm } from './swarm';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seeds: { type: 'string', default: String(DEPTH_SEEDS) }, only: { type: 'string' } },
});
const games = positionals.filter((name) => GAMES.some(({ id }) => id === name));
const asked = positionals.filter((name) => !games.includes(name));

const named = GAMES.filter(({ id }) => games.length === 0 || games.includes(id));
const USUAL = {
  swarm,
  frames: () => frames(named),
  '4k': hugeWindow,
  crowd,
  launch,
  rebuild,
  screens,
  crowded,
  editing: () => editing(named),
  runs: () => runs(named),
  code,
  footprint,
};
const PARTS = {
  ...USUAL,
  soak,
  depth: () => depth({ games, only: values.only?.split(',') ?? [], seeds: Number(values.seeds) }),
};

if (asked.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}
const names = asked.length > 0 ? asked : Object.keys(USUAL);
if (names.some((name) => name !== 'depth')) runTool('electron-vite', 'build', '--logLevel', 'warn');
for (const name of names) {
  console.log(name);
  await PARTS[name]();
}
