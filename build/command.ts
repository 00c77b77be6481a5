#!/usr/bin/env node
// The `glass-arcade` command that `npm install -g` gives. It is bundled into `out/command/`.
import { join } from 'node:path';

if (process.argv[2] === 'sim') {
  process.argv.splice(2, 1);
  // `sim` reads this under `npm run`. Here it could only be another program's leftover.
  delete process.env.INIT_CWD;
  await import('../cli/sim');
} else {
  const { openApp } = await import('./open-app');
  openApp(join(import.meta.dirname, '..', '..'), process.argv.slice(2));
}
