import * as z from 'zod';
import { recordId } from '#engine/content-checking';
import type { Input } from '#engine/input';
import type { Rules } from '#engine/rules';
import { playersSchema } from '#engine/rules';
import type { Stats } from '#formats/run';
import { HORDE } from '../content/horde';
import { SURVIVAL } from '../content/survival';
import { arenaOf } from './arena';
import { burnFuses, rollBarrels } from './barrels';
import type { Content } from './content';
import { contentKnobs } from './content';
import { collectCrates } from './crates';
import { moveCrowd } from './crowd';
import { runDashes } from './dashes';
import { buryTheDead } from './deaths';
import type { Emit, GameEvent } from './events';
import { burn } from './fire';
import { bitePlayers, sortIntoGrid } from './harm';
import { runHazard } from './hazards';
import { workHelpers } from './helpers';
import { workZombies } from './moves';
import { runEvent } from './night-events';
import { movePlayers } from './players';
import { narrow, problemsOf } from './problems';
import { flyShots } from './shots';
import { flySpit } from './spit';
import { startWorld } from './start';
import { runStrikes } from './strikes';
import { playTricks } from './tricks';
import { advanceWave } from './waves';
import type { Setup, World } from './world';
import { wavesSurvived } from './world';

function step(world: World, input: Input, emit: Emit): void {
  const arena = arenaOf(world);
  sortIntoGrid(world, arena);
  movePlayers(world, arena, input, emit);
  collectCrates(world, arena, emit);
  playTricks(world, arena, emit);
  workHelpers(world, arena, emit);
  flyShots(world, arena, emit);
  rollBarrels(world, arena);
  burnFuses(world, arena, emit);
  burn(world, arena);
  runHazard(world, arena, emit);
  runEvent(world, arena, emit);
  workZombies(world, arena, emit);
  flySpit(world, arena, emit);
  runStrikes(world, arena, emit);
  bitePlayers(world, arena, emit);
  moveCrowd(world, arena);
  runDashes(world, arena, emit);
  buryTheDead(world, emit);
  advanceWave(world, arena, emit);
  world.tick++;
}

function isOver({ players }: Readonly<World>): boolean {
  return players.every((player) => player.lives === 0);
}

function statsOf(world: Readonly<World>): Stats {
  const { wave, kills, bossesBeaten, eventsDone, lastHarm, content, players } = world;
  return {
    wave: wave.number,
    kills,
    bosses: bossesBeaten,
    events: eventsDone,
    sunrises: Number(world.wonAt !== null),
    survivors: players.map(({ survivor }) => content.survivors[survivor].id).join(' '),
    ...(lastHarm && isOver(world) ? { endedBy: lastHarm.by, endedFrom: lastHarm.source } : {}),
  };
}

export const rules: Rules<World, Content, Setup, GameEvent> = {
  revision: 1,
  content: contentKnobs,
  setup: z.strictObject({
    twist: recordId.optional(),
    map: recordId,
    difficulty: z.enum(['easy', 'normal', 'hard']),
    players: playersSchema({ survivor: recordId }),
  }),
  modes: {
    survival: {
      name: 'Survival',
      blurb: 'A torch, a pistol, and twenty waves until dawn.',
      edition: 2,
      maxPlayers: 2,
      content: SURVIVAL,
    },
    horde: {
      name: 'Horde',
      blurb: 'They pour over the walls, up to a thousand at once.',
      edition: 2,
      maxPlayers: 2,
      content: HORDE,
    },
  },
  narrow,
  problems: problemsOf,
  start: startWorld,
  step,
  status: (world) => ({
    score: wavesSurvived(world),
    rank: [wavesSurvived(world), world.kills],
    over: isOver(world),
    wonAt: world.wonAt,
  }),
  stats: statsOf,
  checkpoint: ({ players, zombies, kills, spawned }) =>
    [
      kills,
      spawned,
      zombies.reduce((sum, { x, y }) => sum + x + y, 0),
      ...players.flatMap(({ x, y, lives }) => [x, y, lives]),
    ].map(Math.round),
};
