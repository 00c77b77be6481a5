import * as z from 'zod';
import type { Input } from '#engine/input';
import type { Rules } from '#engine/rules';
import { playersSchema } from '#engine/rules';
import { arenaOf } from './arena';
import { burnFuses, rollBarrels } from './barrels';
import { collectCrates } from './crates';
import { moveCrowd } from './crowd';
import type { Emit, GameEvent } from './events';
import { burn } from './fire';
import { bitePlayers } from './harm';
import { runHazard } from './hazards';
import { MAP_IDS } from './maps';
import { HORDE, SURVIVAL } from './modes';
import { movePlayers } from './players';
import { flyShots } from './shots';
import { flySpit, workSpitters } from './spitters';
import { startWorld } from './start';
import type { Content } from './content';
import { contentSchema } from './content';
import { advanceWave, buryTheDead } from './waves';
import type { Setup, World } from './world';
import { wavesSurvived } from './world';

function step(world: World, input: Input, emit: Emit): void {
  const arena = arenaOf(world);
  // Everything up to the crowd's own move finds zombies through this grid.
  arena.grid.fill(world.zombies);
  movePlayers(world, arena, input, emit);
  collectCrates(world, arena, emit);
  flyShots(world, arena, emit);
  rollBarrels(world, arena);
  burnFuses(world, arena, emit);
  burn(world, arena);
  runHazard(world, arena, emit);
  workSpitters(world, arena, emit);
  flySpit(world, arena, emit);
  bitePlayers(world, arena, emit);
  moveCrowd(world, arena);
  buryTheDead(world, emit);
  advanceWave(world, arena, emit);
  world.tick++;
}

export const rules: Rules<World, Content, Setup, GameEvent> = {
  revision: 1,
  content: contentSchema,
  setup: z.strictObject({
    map: z.enum(MAP_IDS),
    difficulty: z.enum(['easy', 'normal', 'hard']),
    players: playersSchema({}),
  }),
  modes: {
    survival: {
      name: 'Survival',
      blurb: 'A torch, a pistol, and waves that never end.',
      edition: 1,
      maxPlayers: 2,
      content: SURVIVAL,
    },
    horde: {
      name: 'Horde',
      blurb: 'Smaller zombies, heavier fire, and a thousand at once.',
      edition: 1,
      maxPlayers: 2,
      content: HORDE,
    },
  },
  start: (start) => startWorld(start),
  step,
  status: (world) => ({
    score: wavesSurvived(world),
    rank: [wavesSurvived(world), world.kills],
    over: world.players.every((player) => player.lives === 0),
    wonAt: null,
  }),
  stats: ({ kills, wave }) => ({ kills, wave: wave.number }),
};
