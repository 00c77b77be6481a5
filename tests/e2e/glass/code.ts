import { expect } from '@playwright/test';

/** Puts this in the editor in place of what is there, and leaves the editor. */
export async function writeCode(page, code) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(code);
  await page.locator('.code-text').focus();
}

export async function codeIn(page) {
  return (await page.locator('.cm-line').allTextContents()).join('\n');
}

export function lastLog(page) {
  return page.locator('.code-console p').last();
}

export function expectFault(page, words) {
  return expect(page.locator('.code-editor .code-fault')).toContainText(words);
}

export function answerSaveDialog(app, path) {
  return app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, path);
}
