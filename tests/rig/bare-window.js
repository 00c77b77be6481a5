import { app, BrowserWindow, Menu } from 'electron';

app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
Menu.setApplicationMenu(null);
app.on('ready', () => {
  const window = new BrowserWindow({ width: 1280, height: 720, useContentSize: true });
  window.loadURL(
    'data:text/html,<body style="margin:0;overflow:hidden;background:black;color:white">Bare',
  );
});
