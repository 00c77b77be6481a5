// npm run bench [-- PART…]. docs/performance.md gives the method.
import { curves } from './curves';
import { footprint, soak } from './footprint';
import { frames, hugeWindow } from './frames';
import { launch } from './launch';
import { crowd, runs } from './runs';
import { screens } from './screens';
import { swarm } from './swarm';

const USUAL = { swarm, frames, '4k': hugeWindow, crowd, launch, screens, runs, footprint };
const PARTS = { ...USUAL, curves, soak };

const asked = process.argv.slice(2);
if (asked.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}
for (const name of asked.length > 0 ? asked : Object.keys(USUAL)) {
  console.log(name);
  await PARTS[name]();
}
