import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge, Report, Requests } from '#formats/bridge';

function request<Name extends keyof Requests>(name: Name): Requests[Name] {
  return ((...args: unknown[]) => ipcRenderer.invoke('request', name, args)) as Requests[Name];
}

const bridge: Bridge = {
  open: request('open'),
  saveSettings: request('saveSettings'),
  saveProgress: request('saveProgress'),
  saveRun: request('saveRun'),
  renameRun: request('renameRun'),
  readRun: request('readRun'),
  deleteRun: request('deleteRun'),
  listRuns: request('listRuns'),
  readBoard: request('readBoard'),
  listBoards: request('listBoards'),
  suspendRun: request('suspendRun'),
  readSuspended: request('readSuspended'),
  dropSuspended: request('dropSuspended'),
  exportRun: request('exportRun'),
  exportOwnGame: request('exportOwnGame'),
  chooseRunFile: request('chooseRunFile'),
  openDataFolder: request('openDataFolder'),
  setPlaying: request('setPlaying'),
  logFault: request('logFault'),
  quit: request('quit'),
  readyToClose: request('readyToClose'),
  onReport(listener) {
    // The event stays on this side: it would hand the page `ipcRenderer`.
    ipcRenderer.on('report', (_event, report: Report) => listener(report));
  },
};

contextBridge.exposeInMainWorld('arcade', bridge);
