import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Bridge, Dropped, PreloadRequests, Report } from '#formats/bridge';
import { MAX_RUN_BYTES } from '#formats/limits';

function request<Name extends keyof PreloadRequests>(name: Name): PreloadRequests[Name] {
  const call = (...args: unknown[]): unknown => ipcRenderer.invoke('request', name, args);
  return call as PreloadRequests[Name];
}

/** A file that was dragged out of a mail program or an archive may have no path. */
async function describe(files: File[]): Promise<Dropped[]> {
  const dropped: Dropped[] = [];
  let room = MAX_RUN_BYTES;
  for (const file of files) {
    const { name, size } = file;
    const path = webUtils.getPathForFile(file);
    const buffer = path || size > room ? null : await file.arrayBuffer().catch(() => null);
    room -= buffer?.byteLength ?? 0;
    dropped.push(path || { name, size, bytes: buffer && new Uint8Array(buffer) });
  }
  return dropped;
}

const bridge: Bridge = {
  open: request('open'),
  saveSettings: request('saveSettings'),
  saveProgress: request('saveProgress'),
  savePlayers: request('savePlayers'),
  saveRun: request('saveRun'),
  renameRun: request('renameRun'),
  readRun: request('readRun'),
  deleteRun: request('deleteRun'),
  listRuns: request('listRuns'),
  readBoard: request('readBoard'),
  readPlace: request('readPlace'),
  listBoards: request('listBoards'),
  listCareers: request('listCareers'),
  readCareer: request('readCareer'),
  listDailies: request('listDailies'),
  saveUnfinished: request('saveUnfinished'),
  readUnfinished: request('readUnfinished'),
  dropUnfinished: request('dropUnfinished'),
  listCreations: request('listCreations'),
  saveCreation: request('saveCreation'),
  deleteCreation: request('deleteCreation'),
  exportRun: request('exportRun'),
  exportText: request('exportText'),
  openDataFolder: request('openDataFolder'),
  chooseImport: request('chooseImport'),
  importDropped: async (files) => request('addDropped')(await describe(files)),
  nextImport: request('nextImport'),
  cancelImport: request('cancelImport'),
  exportBackup: request('exportBackup'),
  previewMerge: request('previewMerge'),
  merge: request('merge'),
  dismissMerge: request('dismissMerge'),
  setPlaying: request('setPlaying'),
  logFault: request('logFault'),
  quit: request('quit'),
  preparingToClose: request('preparingToClose'),
  readyToClose: request('readyToClose'),
  onReport(listener) {
    // The event stays on this side: it would hand the page `ipcRenderer`.
    ipcRenderer.on('report', (_event, report: Report) => listener(report));
  },
};

contextBridge.exposeInMainWorld('arcade', bridge);
