#!/usr/bin/env node
// Stands in for fpm, which electron-builder would download: the same arguments, built by dpkg-deb.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const words = process.argv.slice(2);
const valuesOf = (flag) => words.filter((_, place) => words[place - 1] === flag);
const root = mkdtempSync(join(tmpdir(), 'glass-deb-'));
chmodSync(root, 0o755);

for (const [from, to] of words
  .filter((word) => /^\/.*=\//.test(word))
  .map((word) => word.split('='))) {
  cpSync(from, join(root, to), { recursive: true });
}
execFileSync('chmod', ['-R', 'a+rX', root]);

const FIELDS = {
  Package: '--name',
  Version: '--version',
  Architecture: '--architecture',
  Maintainer: '--maintainer',
  Section: '--category',
  Depends: '-d',
  Description: '--description',
};
const control = Object.entries(FIELDS).map(
  ([name, flag]) => `${name}: ${valuesOf(flag).join(', ')}\n`,
);
mkdirSync(join(root, 'DEBIAN'), { mode: 0o755 });
writeFileSync(join(root, 'DEBIAN/control'), control.join(''));
for (const [script, flag] of Object.entries({
  postinst: '--after-install',
  postrm: '--after-remove',
})) {
  cpSync(valuesOf(flag)[0], join(root, 'DEBIAN', script));
  chmodSync(join(root, 'DEBIAN', script), 0o755);
}
execFileSync('dpkg-deb', [
  '--root-owner-group',
  '-Znone',
  '--build',
  root,
  ...valuesOf('--package'),
]);
rmSync(root, { recursive: true });
