import * as z from 'zod';
import { recordId } from '#engine/content-checking';
import type { Rules } from '#engine/rules';
import { playersSchema } from '#engine/rules';
import type { Stats } from '#formats/run';
import { MODES } from '../content/modes';
import type { GameEvent } from './events';
import { problems } from './problems';
import { sectorOf } from './route';
import type { Content } from './schema/index';
import { contentKnobs } from './schema/index';
import { isFlying } from './space';
import { start } from './start';
import { isOver, step } from './step';
import type { Setup, World } from './world';

/** The most letters that a stored fact may have. */
const LONGEST_FACT = 200;

/** Only the workshop can make a list too long, and then its last ids are left out whole. */
function listed(ids: string[]): string {
  const list = ids.join();
  return list.length <= LONGEST_FACT ? list : listed(ids.slice(0, -1));
}

function stats(world: World): Stats {
  const { content, ships, route } = world;
  const builds = ships.map(({ build }) => build.map(({ mod }) => content.mods[mod]));
  // Each player's build is a fact of its own: `mods`, then `mods2`.
  const mods = builds.map((build, seat): [string, string] => [
    seat === 0 ? 'mods' : `mods${seat + 1}`,
    listed(build.map(({ id }) => id)),
  ]);
  return {
    wave: world.wave.number,
    kills: world.kills,
    ships: listed(ships.map(({ hull }) => content.ships[hull].id)),
    sector: sectorOf(world).id,
    route: listed(route.sectors.map((sector) => content.sectors[sector].id)),
    won: Number(world.wonAt !== null),
    hunters: world.huntersBeaten,
    bosses: world.bossesBeaten,
    ...Object.fromEntries(mods),
    evolutions: builds.flat().filter(({ evolves }) => evolves).length,
    shards: world.shardsTaken,
    topMultiplier: world.topMultiplier,
    bounty: world.bounty,
    endedBy: ships.some(isFlying) ? '' : world.lastCause,
  };
}

function checkpoint(world: World): number[] {
  const { ships, enemies, bullets, shots, hunter, boss } = world;
  const total = <Thing>(things: readonly Thing[], read: (thing: Thing) => number): number =>
    Math.round(things.reduce((sum, thing) => sum + read(thing), 0));
  return [
    total(ships, ({ x }) => x),
    total(ships, ({ y }) => y),
    total(ships, ({ lives }) => lives),
    world.wave.number,
    world.kills,
    enemies.length,
    total(enemies, ({ x, y }) => x + y),
    bullets.length,
    shots.length,
    Math.round((hunter ?? boss)?.health ?? 0),
  ];
}

export const rules: Rules<World, Content, Setup, GameEvent> = {
  revision: 1,
  content: contentKnobs,
  setup: z.strictObject({
    twist: recordId.optional(),
    difficulty: recordId,
    players: playersSchema({ ship: recordId }),
  }),
  modes: MODES,
  problems,
  start,
  step,
  status: (world) => ({
    score: world.score,
    rank: [world.score, world.wave.number, world.kills],
    over: isOver(world),
    wonAt: world.wonAt,
  }),
  stats,
  checkpoint,
};
