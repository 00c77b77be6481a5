// Edits the largest level that scribbling makes: for the frame rate, and then for memory.
import { between, pick, seedRandom } from '#engine/random';
import type { Game } from '#games/game';
import { LevelEdit } from '#shell/screens/editor/level-edit';
import { FULL_HD, onScreen, watchFrames, withApp } from './desk';
import { megabytes } from './footprint';
import { rateOf } from './frames';
import { atMost, median, percentile, report } from './report';

const SECONDS = 10;
const STROKES_TO_FILL = 600;
const EDITS = Number(process.env.EDITS ?? 1000);
/** Enough to fill the steps that can be undone, and to bake each tool's art. */
const WARM_UP_EDITS = EDITS / 4;

/** As many pages as it may have, and every tool used at random all over them. */
async function largestLevel(game) {
  const [kit, editor] = [await game.loadLevels(), await game.loadEditor()];
  const { pages } = editor;
  const random = seedRandom(1);
  let { level } = kit.starters[0];
  if (pages) {
    const own = pages.of(level);
    level = pages.with(
      level,
      Array.from({ length: pages.most }, (_, at) => own[at % own.length]),
    );
  }
  const edit = new LevelEdit({ game, kit, editor }, { name: 'Largest', data: level });
  for (let stroke = 0; stroke < STROKES_TO_FILL; stroke++) {
    edit.turnTo(stroke % (pages?.most ?? 1));
    const { x, y, width, height } = editor.bounds(edit.level.value);
    const at = () => ({ x: x + between(random, 0, width), y: y + between(random, 0, height) });
    edit.press(pick(random, editor.tools(edit.draft.value)).apply, at(), editor.step / 2);
    if (stroke % 3 === 0) edit.drag(at());
    edit.release();
  }
  return { ...edit.carried, game: game.id };
}

async function openEditor(page, body) {
  const creation = { kind: 'level', id: '1'.repeat(16), date: new Date().toISOString(), body };
  await page.evaluate((made) => window.arcade.saveCreation(made), creation);
  for (const name of ['Make', /^Level/, /^Largest/])
    await page.getByRole('button', { name }).click();
  await page.locator('.edit-field canvas').waitFor();
  // Each save shows as "Saving…" first, which counts the edits that changed something.
  await page.evaluate(`{
    const mark = document.querySelector('.edit-saved');
    window.edits = 0;
    new MutationObserver(() => (window.edits += Number(mark.dataset.saved === 'true')))
      .observe(mark, { attributeFilter: ['data-saved'] });
  }`);
  await page.waitForTimeout(2000);
  return page.locator('.edit-field').boundingBox();
}

/** A drag with the next tool, or now and then with the eraser. */
async function stroke(page, field, random, moves) {
  const to = (steps) =>
    page.mouse.move(
      field.x + field.width * between(random, 0.15, 0.85),
      field.y + field.height * between(random, 0.05, 0.95),
      { steps },
    );
  const button = pick(random, ['left', 'left', 'right']);
  await page.keyboard.press('KeyE');
  await to(1);
  await page.mouse.down({ button });
  await to(moves);
  await page.mouse.up({ button });
}

async function timeFrames(game, page, field, random) {
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  let isWatching = true;
  const watching = watchFrames(page, SECONDS).finally(() => (isWatching = false));
  while (isWatching) await stroke(page, field, random, 30);
  const { gaps, works } = await watching;
  const { metrics } = await tools.send('Performance.getMetrics');
  const spent = metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  const slow = percentile(gaps, 0.99);
  const figure = `${rateOf(gaps).toFixed(1)} fps, 99% in ${slow.toFixed(1)} ms`;
  report(`${game.id}: drawing without a pause`, figure, atMost(20, slow, ' ms'));
  report(
    '  work in a frame',
    `median ${median(works).toFixed(1)} ms, 99% in ${percentile(works, 0.99).toFixed(1)}`,
  );
  report('  the page’s processor time', `${(spent / gaps.length).toFixed(1)} ms a frame`);
}

async function weighEdits({ app, page }, field, random) {
  const tools = await page.context().newCDPSession(page);
  const after = async (count) => {
    await page.evaluate('window.edits = 0');
    while ((await page.evaluate('window.edits')) < count) await stroke(page, field, random, 1);
    await page.waitForTimeout(3000);
    await tools.send('HeapProfiler.collectGarbage');
    const heap = (await tools.send('Runtime.getHeapUsage')).usedSize / 1024 ** 2;
    return { heap, all: megabytes(app, ['Pss_Anon', 'Pss_Shmem']) };
  };
  const [start, end] = [await after(WARM_UP_EDITS), await after(EDITS)];
  const change = (key) => `${start[key].toFixed(1)} to ${end[key].toFixed(1)} MB`;
  const growth = (end.all / start.all - 1) * 100;
  report(
    `  memory over ${EDITS} edits`,
    `${change('all')}; heap ${change('heap')}`,
    atMost(10, growth, '%'),
  );
}

export function editing(games: readonly Game[]) {
  return onScreen(FULL_HD, async () => {
    for (const game of games.filter(({ loadEditor }) => loadEditor)) {
      const body = await largestLevel(game);
      await withApp({ progress: { lastGame: game.id } }, async (arcade) => {
        const [field, random] = [await openEditor(arcade.page, body), seedRandom(2)];
        await timeFrames(game, arcade.page, field, random);
        await weighEdits(arcade, field, random);
      });
    }
  });
}
