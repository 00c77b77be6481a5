import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { plainImports } from './tests/plain-imports.ts';

export default defineConfig({
  plugins: [plainImports()],
  resolve: {
    alias: [{ find: /^.*&source$/, replacement: resolve('tests/contract/no-source.ts') }],
  },
  test: {
    include: ['**/*.test.ts'],
    maxWorkers: '100%',
    setupFiles: ['tests/seed-properties.ts'],
    // Only a guard against a hang: speed is measured by the benchmarks.
    testTimeout: process.env.GLASS_LONG ? 3_600_000 : 120_000,
  },
});
