// What a run reaches: the code of its game's rules, by V8's own counters, and the ids in its events.
import { Session } from 'node:inspector/promises';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { OpenRun } from '#runs/checking';

/** A run is cut no more finely than this. */
const STRETCH_TICKS = 10 * TICKS_PER_SECOND;

const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

/** For each function, which of its letters the corpus has run. */
const known = new Map<string, Uint8Array>();
const knownWords = new Set<string>();

/** A letter is `function@place`. */
async function newLetters(game: string) {
  const { result } = await session.post('Profiler.takePreciseCoverage');
  const letters: string[] = [];
  for (const { url, functions } of result.filter((each) => each.url.includes(`/${game}/rules/`))) {
    for (const { ranges } of functions) {
      const [{ startOffset: start, endOffset: end }] = ranges;
      const name = `${url.split('/rules/')[1]}:${start}`;
      const ran = new Uint8Array(end - start);
      for (const { count, startOffset, endOffset } of ranges)
        ran.fill(Math.sign(count), startOffset - start, endOffset - start);
      if (!known.has(name)) known.set(name, new Uint8Array(ran.length));
      const before = known.get(name);
      for (let at = 0; at < ran.length; at++)
        if (ran[at] > before[at]) letters.push(`${name}@${at}`);
    }
  }
  return letters;
}

export function isKnown(thing: string) {
  const [name, at] = thing.split('@');
  return known.has(name) ? known.get(name)[at] === 1 : knownWords.has(thing);
}

export function learn(things: Iterable<string>) {
  for (const thing of things) {
    const [name, at] = thing.split('@');
    if (known.has(name)) known.get(name)[at] = 1;
    else knownWords.add(thing);
  }
}

/** All that a run reaches and the corpus does not, each with the tick by which it has. */
export async function gainsOf({ game, plan, tape }: OpenRun, stretch = STRETCH_TICKS) {
  const gains = new Map<string, number>();
  const words = new Set<string>();
  const hear = (event) => {
    for (const value of Object.values(event)) if (typeof value === 'string') words.add(value);
  };
  // What the bots ran is not the run's.
  await session.post('Profiler.takePreciseCoverage');
  const state = game.rules.start(plan.start);
  while (state.tick < tape.ticks) {
    game.rules.step(state, tape.read(state.tick), hear);
    if (state.tick % stretch !== 0 && state.tick < tape.ticks) continue;
    game.rules.status(state);
    game.rules.stats?.(state);
    for (const thing of [...(await newLetters(game.id)), ...words])
      if (!isKnown(thing) && !gains.has(thing)) gains.set(thing, state.tick);
  }
  return gains;
}
