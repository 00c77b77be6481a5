// `npm run icons`: draws icon.svg in Electron and writes every system's icon files. They are
// committed, because electron-builder would download a tool to convert them.
import { _electron } from '@playwright/test';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { findElectron, toolFlags } from './find-electron';

const LINUX_SIZES = [16, 32, 48, 64, 128, 256, 512];
const WINDOWS_SIZES = [16, 24, 32, 48, 64, 256];
const MAC_SIZES = { ic11: 32, ic12: 64, ic07: 128, ic08: 256, ic09: 512, ic10: 1024 };

const app = await _electron.launch({
  executablePath: findElectron().executable,
  args: [...toolFlags(), 'tests/rig/bare-window.js'],
});
const page = await app.firstWindow();

async function drawPng(size: number): Promise<Buffer> {
  const base64 = await page.evaluate(
    async ({ svg, size }) => {
      const image = Object.assign(new Image(), { src: `data:image/svg+xml;base64,${svg}` });
      await image.decode();
      const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
      canvas.getContext('2d')?.drawImage(image, 0, 0, size, size);
      return canvas.toDataURL().split(',')[1];
    },
    { svg: readFileSync('build/icon.svg', 'base64'), size },
  );
  return Buffer.from(base64, 'base64');
}

/** A 6-byte header, a 16-byte entry for each picture, then the pictures. */
async function makeIco(): Promise<Buffer> {
  const pictures = await Promise.all(WINDOWS_SIZES.map(drawPng));
  const directory = Buffer.alloc(6 + 16 * pictures.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(pictures.length, 4);
  let offset = directory.length;
  pictures.forEach((picture, index) => {
    const entry = directory.subarray(6 + 16 * index);
    // Width and height, where 0 means 256; no palette; one plane; 32 bits a pixel.
    const side = WINDOWS_SIZES[index] % 256;
    entry.set([side, side, 0, 0, 1, 0, 32, 0]);
    entry.writeUInt32LE(picture.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += picture.length;
  });
  return Buffer.concat([directory, ...pictures]);
}

/** The file, and each picture in it, is a four-letter type, a length and the contents. */
async function makeIcns(): Promise<Buffer> {
  const chunk = (type: string, contents: Buffer): Buffer => {
    const header = Buffer.alloc(8);
    header.write(type);
    header.writeUInt32BE(header.length + contents.length, 4);
    return Buffer.concat([header, contents]);
  };
  const pictures = Object.entries(MAC_SIZES).map(async ([type, size]) =>
    chunk(type, await drawPng(size)),
  );
  return chunk('icns', Buffer.concat(await Promise.all(pictures)));
}

mkdirSync('build/icons', { recursive: true });
for (const size of LINUX_SIZES)
  writeFileSync(`build/icons/${size}x${size}.png`, await drawPng(size));
writeFileSync('build/icon.ico', await makeIco());
writeFileSync('build/icon.icns', await makeIcns());
await app.close();
