// npm run shot -- GAME [--mode M] [--seed N] [--at 300,2400,end] [--pick map=mall,ship=nova]
//   [--players 2] [--endless] [--skill expert] [--xray] [--contrast] [--text 2] [--size 1920x1080]
//   [--time] [--sound SECONDS] [--pictures [--extra upgrade=speed,upgrade=reach]] [--out FOLDER]
// A bot plays, and each moment in --at is saved as a PNG. --time adds what the next frames cost.
// --sound saves a WAV from the first moment on, instead.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { listen, wavOf } from './listening';
import { openRig } from './rig';

const text = (initial?: string) => ({ type: 'string' as const, default: initial });
const flag = { type: 'boolean' as const, default: false };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    ...{ mode: text(), seed: text('1'), at: text('600'), pick: text(''), extra: text('') },
    ...{ players: text('1'), skill: text('regular'), text: text('1'), size: text('1920x1080') },
    ...{ endless: flag, xray: flag, contrast: flag, time: flag, pictures: flag },
    sound: text(),
    out: text('.cache/shots'),
  },
});
const [game] = positionals;
const pairs = (list: string) =>
  list
    .split(',')
    .filter(Boolean)
    .map((pair) => pair.split('='));
const picked = Object.fromEntries(pairs(values.pick));
const [width, height] = values.size.split('x').map(Number);

function save(name: string, content: string | Buffer) {
  const isPicture = typeof content === 'string';
  const file = join(values.out, `${game}-${name}.${isPicture ? 'png' : 'wav'}`);
  mkdirSync(values.out, { recursive: true });
  writeFileSync(file, isPicture ? Buffer.from(content.split(',')[1], 'base64') : content);
  return file;
}

const { page, close } = await openRig();
try {
  const options = {
    game,
    seed: Number(values.seed),
    picks: { mode: values.mode, shared: picked, players: [picked] },
    players: Number(values.players),
    endless: values.endless,
    skill: values.skill,
    xray: values.xray,
    size: { width, height },
    comfort: { highContrast: values.contrast, textScale: Number(values.text) },
  };
  await page.evaluate((given) => rig.start(given), options);
  if (values.sound) {
    const tick = parseInt(values.at);
    console.log(
      save('sound', wavOf(await listen(page, { ...options, tick }, Number(values.sound)))),
    );
  }
  if (values.pictures) {
    const extras = pairs(values.extra).map(([field, value]) => ({ field, value }));
    console.log(save('pictures', await page.evaluate((ids) => rig.contactSheet(ids), extras)));
  }
  for (const at of values.pictures || values.sound ? [] : values.at.split(',')) {
    const status = await page.evaluate((to) => rig.advanceTo(to), at === 'end' ? at : Number(at));
    console.log(save(at, await page.evaluate(() => rig.picture())), JSON.stringify(status));
    if (!values.time) continue;
    const times = (await page.evaluate(() => rig.timeFrames(240))).sort((a, b) => a - b);
    const [best, median, worst] = [times[24], times[120], times[237]].map((ms) => ms.toFixed(1));
    console.log(`  ms a frame: 10% ${best}, median ${median}, 99% ${worst}`);
  }
} finally {
  await close();
}
