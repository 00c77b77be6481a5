import { app, protocol } from 'electron';
import { join } from 'node:path';
import { serveFiles } from './speed-tricks';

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

const HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'X-Content-Type-Options': 'nosniff',
};
/** The worker that runs players' code may compile WebAssembly, for QuickJS. Nothing else may. */
const CODE_WORKER = /^\/assets\/code\.worker-[\w-]+\.js$/;
const CODE_WORKER_HEADERS = {
  ...HEADERS,
  'Content-Security-Policy': CONTENT_SECURITY_POLICY.replace('script-src', "$& 'wasm-unsafe-eval'"),
};
const FILE_NOT_FOUND = -6;

/** Plain file names only: no escapes, backslashes, drive letters or `..` that could leave the bundle. */
const BUNDLE_PATH = /^(\/[\w-]+)*\/[\w-][\w.-]*\.\w+$/;

export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: 'app',
      privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true },
    },
  ]);
}

export function servePage(bundle: string): void {
  serveFiles('app', (url) => {
    const { pathname } = new URL(url);
    const path = pathname === '/' ? '/index.html' : pathname;
    const isInBundle = url.startsWith(APP_URL) && BUNDLE_PATH.test(path);
    const headers = CODE_WORKER.test(path) ? CODE_WORKER_HEADERS : HEADERS;
    return isInBundle ? { path: join(bundle, path), headers } : { error: FILE_NOT_FOUND };
  });
}
