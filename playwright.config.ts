import { defineConfig } from '@playwright/test';
import { hasDisplay } from './build/find-electron';

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  fullyParallel: true,
  // Windows on one desktop would take the focus from each other, and that pauses a game.
  workers: hasDisplay() ? 1 : 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Only guards against a hang: speed is measured by the benchmarks.
  timeout: process.env.GLASS_LONG ? 3_600_000 : 180_000,
  expect: { timeout: 30_000 },
});
