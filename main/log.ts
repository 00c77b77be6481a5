import { app } from 'electron';
import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';

const MAX_LOG_BYTES = 1024 * 1024;

/** Appends to `logs/faults.log`, which never leaves the computer. */
export function logFault(fault: unknown): void {
  const folder = join(app.getPath('userData'), 'logs');
  const log = join(folder, 'faults.log');
  const entry = `${new Date().toISOString()} ${app.getVersion()} ${format(fault)}\n`;
  try {
    mkdirSync(folder, { recursive: true });
    appendFileSync(log, entry);
    if (statSync(log).size > MAX_LOG_BYTES) renameSync(log, join(folder, 'faults-earlier.log'));
  } catch {
    // The fault may be the disk itself.
    console.error(entry);
  }
}
