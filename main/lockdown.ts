import type { IpcMainInvokeEvent, Session, WebContents } from 'electron';
import { app } from 'electron';
import { DEV_URL, PAGE_URL } from './protocol';

const NETWORK_URLS = ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'];

/** No network, no permissions, no other page. Call it before the app is ready. */
export function closeOff(): void {
  const exception = DEV_URL ? ', EXCLUDE localhost' : '';
  app.commandLine.appendSwitch('host-resolver-rules', `MAP * ~NOTFOUND${exception}`);
  // A proxy would resolve names for us, and looking for one is itself a request.
  app.commandLine.appendSwitch('no-proxy-server');
  app.on('session-created', closeSession);
  app.on('web-contents-created', (_event, contents) => pinPage(contents));
}

export function isOurPage({ sender, senderFrame }: IpcMainInvokeEvent): boolean {
  return senderFrame === sender.mainFrame && senderFrame.url.startsWith(PAGE_URL);
}

function closeSession(session: Session): void {
  // `spellcheck: false` alone still downloads a dictionary.
  session.setSpellCheckerLanguages([]);
  session.setPermissionCheckHandler((_contents, permission) => permission === 'pointerLock');
  session.setPermissionRequestHandler((_contents, permission, answer) =>
    answer(permission === 'pointerLock'),
  );
  session.on('will-download', (event) => event.preventDefault());
  if (DEV_URL) return;
  session.webRequest.onBeforeRequest({ urls: NETWORK_URLS }, (_details, answer) =>
    answer({ cancel: true }),
  );
}

function pinPage(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-frame-navigate', (event) => {
    // Vite reloads the page after an edit.
    if (!DEV_URL || event.url !== PAGE_URL) event.preventDefault();
  });
  // WebRTC is the one way out that a content security policy does not cover.
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');
}
