// npm run pictures: the README's pictures. Bots play the games, and the menus are the built app's.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { launchApp, PROJECT } from '../e2e/app';
import { openRig } from './rig';

const FOLDER = join(PROJECT, 'docs', 'pictures');
const size = { width: 1280, height: 720 };

const MOMENTS = {
  'void-striker': { game: 'void-striker', tick: 29_000 },
  zombies: { game: 'zombies', tick: 31_000 },
  'boat-race': { game: 'boat-race', tick: 270 },
  invaders: { game: 'invaders', tick: 17_000 },
  'x-ray': { game: 'zombies', tick: 16_000, xray: true },
};

const save = (page, name) => page.screenshot({ path: join(FOLDER, `${name}.jpg`), quality: 86 });
mkdirSync(FOLDER, { recursive: true });

const bare = await openRig();
for (const [name, moment] of Object.entries(MOMENTS)) {
  await bare.page.evaluate(
    async (options) => {
      await rig.start(options);
      rig.advanceTo(options.tick - 30);
      // Some views bake their scenery a little in each frame.
      rig.timeFrames(30);
      document.body.replaceChildren(Object.assign(new Image(), { src: rig.picture() }));
      await document.images[0].decode();
    },
    { skill: 'expert', size, ...moment },
  );
  await save(bare.page, name);
}
await bare.close();

const { page, close } = await launchApp({
  size,
  settings: { allLessonsOpen: true, muted: true },
  progress: { lastGame: 'boat-race' },
});
await page.waitForTimeout(4000);
await save(page, 'lobby');
await page.getByRole('button', { name: 'Lessons' }).click();
await page.getByRole('radio', { name: /^The engine/ }).click();
await page.getByRole('button', { name: /fixed tick/ }).click();
await page.waitForTimeout(2000);
await save(page, 'lesson');
await close();
