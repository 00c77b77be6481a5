import { app, protocol } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';

/** Vite's server, under `npm run dev`. */
export const DEV_URL = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
const APP_URL = 'app://arcade/';
export const PAGE_URL = new URL(DEV_URL ?? APP_URL).href;

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** Plain names only: no escapes, backslashes, drive letters or `..` that could leave the bundle. */
const BUNDLE_PATH = /^(\/[\w-][\w.-]*)+$/;

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: 'app',
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
}

/** Long enough for a response to have left this process. */
const SENDING_MILLISECONDS = 8;

export function servePage(bundle: string, onScriptServed: () => void): void {
  protocol.handle('app', async ({ url }) => {
    const { pathname } = new URL(url);
    const path = pathname === '/' ? '/index.html' : pathname;
    const isInBundle = url.startsWith(APP_URL) && BUNDLE_PATH.test(path);
    const body = isInBundle ? await readFile(join(bundle, path)).catch(() => null) : null;
    if (path.endsWith('.js')) setTimeout(onScriptServed, SENDING_MILLISECONDS);
    return new Response(body, {
      status: body ? 200 : 404,
      headers: {
        'Content-Type': CONTENT_TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
        'X-Content-Type-Options': 'nosniff',
      },
    });
  });
}
