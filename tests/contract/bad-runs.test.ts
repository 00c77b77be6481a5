import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { MAX_RUN_BYTES, MAX_TICKS } from '#formats/limits';
import { packContent, unpackContent } from '#formats/packing';
import { Refusal } from '#formats/refusal';
import { readRunBytes, writeRunText } from '#formats/run-text';
import { GAMES } from '#games/index';
import { standardPlan } from '#runs/plan';
import { asGuest, openRun, verifyRun } from '#runs/checking';
import { effort } from '../effort';
import { format1Disk } from '../stored-data';
import { botRunFile } from './modes';

const RUNS = GAMES.map((game) => botRunFile(game, standardPlan(game, 2), 650, 'Zoë'));
const [run] = RUNS;
const text = writeRunText(run);
const edited = (change) => JSON.stringify({ ...run, ...change });

function admit(content) {
  const opened = openRun(readRunBytes(Buffer.from(content)));
  return asGuest(opened, verifyRun(opened));
}

test.each([
  ['a byte order mark', `\uFEFF${text}`],
  ['CRLF and indentation', JSON.stringify(run, null, 4).replaceAll('\n', '\r\n')],
  ['tabs and blank lines', `\n\n${JSON.stringify(run, null, '\t')}\n\n`],
  ['its keys in another order', JSON.stringify(Object.fromEntries(Object.entries(run).reverse()))],
  ['escaped accents', text.replace('ë', '\\u00eb')],
])('a file with %s reads like a clean one', (_name, content) => {
  expect(admit(content)).toEqual({ ...run, origin: 'guest' });
});

test('a date that was saved again in local time is the same date', () => {
  const { date } = admit(edited({ date: '2027-01-02T09:30:00+05:30' }));
  expect(Date.parse(date)).toBe(Date.UTC(2027, 0, 2, 4));
});

test('an import cannot claim a player here, or seats that it did not have', () => {
  const seat = { player: 'a'.repeat(16), name: 'Zoë' };
  expect(admit(edited({ seats: [seat, seat] })).seats).toEqual([{ player: null, name: 'Zoë' }]);
});

const packed = (json) => Buffer.from(deflateSync(Buffer.from(json))).toString('base64');
const withContent = (part) =>
  edited({ content: packContent({ ...unpackContent(run.content), ...part }) });
const manyStats = Object.fromEntries(Array.from({ length: 1000 }, (_, key) => [key, []]));
const oldDisk = format1Disk();
const format1 = JSON.parse(oldDisk.read(`runs/${oldDisk.list('runs')[0]}`));
const withTuning = (part) => JSON.stringify({ ...format1, tuning: { ...format1.tuning, ...part } });
const bomb = Buffer.from(deflateSync(new Uint8Array(20_000_000))).toString('base64');

test.each([
  ['empty', '', /is empty/],
  ['truncated', text.slice(0, 500), /cut short/],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not a Glass Arcade run/],
  ['UTF-16', Buffer.from(`\uFEFF${text}`, 'utf16le'), /UTF-8/],
  ['foreign JSON', '{"name":"left-pad"}', /not a Glass Arcade run/],
  ['of a newer format', edited({ format: 3 }), /format 3.*newer/],
  ['of newer rules', edited({ revision: 99 }), /newer rules/],
  ['of an unknown game', edited({ game: 'pong' }), /no game called "pong"/],
  ['of an unknown mode', edited({ mode: 'constructor' }), /no mode called/],
  ['given a better score', edited({ result: { ...run.result, score: 1e6 } }), /claims a score/],
  ['given a better rank', edited({ result: { ...run.result, rank: [1e6] } }), /ending/],
  ['given another seed', edited({ seed: 3 }), /misses the checkpoint at tick 600/],
  ['short of checkpoints', edited({ checkpoints: [] }), /checkpoints/],
  ['short of inputs', edited({ result: { ...run.result, ticks: 651 } }), /fewer inputs/],
  ['garbled in its inputs', edited({ inputs: '!?' }), /inputs are damaged/],
  ['a compression bomb', edited({ inputs: bomb }), /unpacks to more inputs/],
  ['too long', edited({ result: { ...run.result, ticks: MAX_TICKS + 1 } }), /12 hours/],
  ['too large', Buffer.alloc(MAX_RUN_BYTES + 1), /24 MB/],
  ['huge in its content', edited({ content: bomb }), /content is larger.*256 KB/],
  ['garbled in its content', edited({ content: '!?' }), /content is damaged/],
  ['huge in its setup', edited({ setup: { a: 'x'.repeat(70_000) } }), /"setup".*64 KB/],
  [
    'out of bounds in its content',
    edited({ content: packContent({}) }),
    /"content\.\w+" is not valid/,
  ],
  [
    'deep in its content',
    edited({ content: packed('['.repeat(1e5) + ']'.repeat(1e5)) }),
    /"content"/,
  ],
  // These three are refused for their size, before any entry is looked at.
  ['huge in a list', withContent({ ships: Array(70_000).fill({}) }), /"content.ships".*Too big/],
  [
    'huge in a checkpoint',
    edited({ checkpoints: [Array(1e5).fill('')] }),
    /"checkpoints.0".*Too big/,
  ],
  ['huge in its stats', edited({ result: { ...run.result, stats: manyStats } }), /over 32 facts/],
  ['huge in its tuning', withTuning({ a: 'x'.repeat(70_000) }), /"tuning".*64 KB/],
  [
    'out of bounds in its tuning',
    withTuning({ volley: { ...format1.tuning.volley, bullets: 1e7 } }),
    /volley.bullets.*<=15/,
  ],
  ['long in its name', edited({ name: 'x'.repeat(36) }), /"name" is not valid/],
])('a file that is %s is refused with the cause', (_name, content, cause) => {
  expect(() => admit(content)).toThrow(Refusal);
  expect(() => admit(content)).toThrow(cause);
});

describe('fuzzing', () => {
  function expectSoundOutcome(content, original) {
    let admitted;
    try {
      admitted = admit(content);
    } catch (error) {
      expect(error).toBeInstanceOf(Refusal);
      expect(error.message).toMatch(/^[^\n]{10,400}\.$/);
      return;
    }
    expect(admitted.result.score).toBe(original.result.score);
  }

  function pathsIn(value, path = []) {
    if (typeof value !== 'object' || value === null) return [path];
    return [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))];
  }

  test.each(RUNS.map((each) => [each.game, each]))('%s: any field set to anything', (_id, each) => {
    const unpacked = { ...each, content: unpackContent(each.content) };
    const paths = pathsIn(unpacked).slice(1);
    const anyPath = fc.oneof(
      fc.constantFrom(...paths),
      fc.constantFrom(...paths.filter(([field]) => field !== 'content')),
    );
    const anything = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer(), fc.constant(undefined));
    fc.assert(
      fc.property(anyPath, anything, (path, value) => {
        const copy = structuredClone(unpacked);
        path.slice(0, -1).reduce((part, key) => part[key], copy)[path.at(-1)] = value;
        expectSoundOutcome(
          JSON.stringify({ ...copy, content: packContent(copy.content ?? null) }),
          each,
        );
      }),
      { numRuns: effort(120, 5000) },
    );
  });

  test('any bytes changed, added or cut out', () => {
    const splice = fc.tuple(fc.nat(), fc.nat(3), fc.uint8Array({ maxLength: 3 }));
    fc.assert(
      fc.property(fc.constantFrom(...RUNS), fc.array(splice, { minLength: 1 }), (each, splices) => {
        const bytes = [...Buffer.from(writeRunText(each))];
        for (const [at, cut, added] of splices) bytes.splice(at % bytes.length, cut, ...added);
        expectSoundOutcome(bytes, each);
      }),
      { numRuns: effort(300, 20_000) },
    );
  });

  test('any packed inputs', () => {
    fc.assert(
      fc.property(fc.uint8Array({ maxLength: 400 }), fc.boolean(), (bytes, isDeflated) => {
        const inputs = Buffer.from(isDeflated ? deflateSync(bytes) : bytes).toString('base64');
        expect(() => admit(edited({ inputs }))).toThrow(Refusal);
      }),
      { numRuns: effort(200, 20_000) },
    );
  });
});
