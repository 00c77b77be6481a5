import { defineConfig } from '@playwright/test';

export default defineConfig({
  workers: 1,
  reporter: 'list',
  outputDir: '../../test-results',
  timeout: 400_000,
  expect: { timeout: 60_000 },
});
