import * as z from 'zod';
import type { PreloadRequests as Requests } from '#formats/bridge';
import { TEXT_EXTENSIONS, UNSAVED_CHOICES } from '#formats/bridge';
import { creationKind, creationSchema } from '#formats/creations';
import { BOARD_PLACES, MAX_RUN_BYTES } from '#formats/limits';
import { rosterSchema } from '#formats/players';
import { progressSchema } from '#formats/progress';
import { boardKey, levelName, runFile, runId, runName, runSummary, slug } from '#formats/run';
import { settingsSchema } from '#formats/settings';
import { startedSchema } from '#formats/unfinished';

type Name = keyof Requests;
type Answer<Request extends Name> = Awaited<ReturnType<Requests[Request]>>;

export type Handlers = {
  [Request in Name]: (
    ...args: Parameters<Requests[Request]>
  ) => Answer<Request> | Promise<Answer<Request>>;
};

const whose = z.object({ origin: z.enum(['local', 'guest']), player: runId }).partial();
const boardQuery = whose
  .extend({
    page: z.int().min(0),
    bestOfEach: z.boolean(),
    house: z.array(runSummary).max(BOARD_PLACES),
  })
  .partial();

const dropped = z.union([
  z.string(),
  z.object({ name: z.string(), size: z.number(), bytes: z.instanceof(Uint8Array).nullable() }),
]);

const ARGUMENTS: { [Request in Name]: z.ZodType<Parameters<Requests[Request]>> } = {
  open: z.tuple([]),
  saveSettings: z.tuple([settingsSchema]),
  saveProgress: z.tuple([progressSchema]),
  savePlayers: z.tuple([rosterSchema]),
  saveRun: z.tuple([runFile]),
  renameRun: z.tuple([runId, runName]),
  readRun: z.tuple([runId]),
  deleteRun: z.tuple([runId]),
  listRuns: z.tuple([z.int().min(0), slug.nullable()]),
  readBoard: z.tuple([boardKey, boardQuery.optional()]),
  readPlace: z.tuple([runId]),
  listBoards: z.tuple([slug]),
  listCareers: z.tuple([whose]),
  readCareer: z.tuple([boardKey, whose]),
  listDailies: z.tuple([slug, whose]),
  saveUnfinished: z.tuple([runFile, startedSchema]),
  readUnfinished: z.tuple([runId]),
  dropUnfinished: z.tuple([runId]),
  listCreations: z.tuple([creationKind]),
  saveCreation: z.tuple([creationSchema]),
  deleteCreation: z.tuple([creationKind, runId]),
  exportRun: z.tuple([runId, levelName.optional()]),
  exportText: z.tuple([z.enum(TEXT_EXTENSIONS), z.string().max(60), z.string()]),
  chooseImport: z.tuple([z.enum(['files', 'folder'])]),
  addDropped: z.tuple([z.array(dropped)]),
  nextImport: z.tuple([]),
  cancelImport: z.tuple([]),
  openDataFolder: z.tuple([]),
  exportBackup: z.tuple([]),
  previewMerge: z.tuple([]),
  merge: z.tuple([]),
  dismissMerge: z.tuple([]),
  setPlaying: z.tuple([z.boolean()]),
  logFault: z.tuple([z.string()]),
  quit: z.tuple([z.enum(UNSAVED_CHOICES).optional()]),
  preparingToClose: z.tuple([]),
  readyToClose: z.tuple([]),
};

/** A little under a run file's limit, so that a run still opens after its name has grown. */
const MAX_REQUEST_BYTES = MAX_RUN_BYTES - 1024;

/** Nothing that the page sends reaches a handler unchecked. */
export function answerRequest(handlers: Handlers, name: unknown, args: unknown): unknown {
  if (!isRequest(name)) throw new Error('Refused: there is no such request.');
  // The preload bounds a drop's bytes, which would swell many times over as JSON.
  if (name !== 'addDropped' && Buffer.byteLength(JSON.stringify(args)) > MAX_REQUEST_BYTES) {
    throw new Error(`Refused: the arguments of ${name} are too large.`);
  }
  const parsed = ARGUMENTS[name].safeParse(args);
  if (!parsed.success) {
    const [{ path, message }] = parsed.error.issues;
    throw new Error(`Refused: argument ${path.join('.')} of ${name} is not valid (${message}).`);
  }
  return Reflect.apply(handlers[name], undefined, parsed.data);
}

function isRequest(name: unknown): name is Name {
  return typeof name === 'string' && Object.hasOwn(ARGUMENTS, name);
}
