import { expect } from '@playwright/test';
import { click, test } from '../shell/harness';
import { codeIn, writeCode } from './code';
import { openEngineLesson } from './scenes';
import { onlyInLongRun } from '../long';

test('each player has their own code for an exercise, and a visitor or a deleted player leaves none', async ({
  launch,
}) => {
  onlyInLongRun();
  const { page } = await launch({ settings: { muted: true }, players: ['Ada', 'Bo'] });
  const visit = async (who, code) => {
    if (who) await click(page, 'Players', who);
    await openEngineLesson(page, 'Between the ticks');
    await click(page, 'Write it');
    await page.locator('.cm-line').first().waitFor();
    const found = await codeIn(page);
    if (code) await writeCode(page, code);
    await click(page, 'Back', 'Back');
    return found;
  };
  const starter = await visit(null, '// Ada');
  expect(await visit('Bo', '// Bo')).toBe(starter);
  expect(await visit('Visitor', '// Visitor')).toBe(starter);
  expect(await visit(null)).toBe('// Visitor');
  expect(await visit('Ada')).toBe('// Ada');
  expect(await visit('Visitor')).toBe(starter);

  await click(page, 'Players', 'Edit', 'Bo', /^Delete/, 'Delete player');
  const kept = () => page.evaluate(() => window.arcade.listCreations('code'));
  await expect.poll(kept).toMatchObject([{ body: { code: '// Ada' } }]);
});
