// A horde at the density of 1,000 zombies on the real field, whatever its size.
import { place } from '#engine/body';
import { between } from '#engine/random';
import { arenaOf, FIELD, TILE } from '#games/zombies/rules/arena';
import { moveCrowd } from '#games/zombies/rules/crowd';
import { HORDE } from '#games/zombies/content/horde';
import { addZombie } from '#games/zombies/rules/spawning';
import { startWorld } from '#games/zombies/rules/start';

/** Left alone, the crowd would pack round the player, so it is spread out again this often. */
const SPREAD_TICKS = 30;

/** A floor with the player in the middle, and a pillar in every 5 by 5 tiles to walk round. */
function tilesFor(count: number) {
  const tiles = ((FIELD.width / TILE) * (FIELD.height / TILE) * count) / 1000;
  const rows = Math.round(Math.sqrt((tiles * FIELD.height) / FIELD.width));
  const columns = Math.round(tiles / rows);
  const markAt = (column: number, row: number) => {
    if (column === columns >> 1 && row === rows >> 1) return 'P';
    return column % 5 === 2 && row % 5 === 2 ? '#' : '.';
  };
  return Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => markAt(column, row)).join(''),
  );
}

/** `step` is one tick of the real crowd code: grid, flow field, separation, steering and walls. */
export function crowdOf(count: number): { step(): void } {
  const setup = {
    map: 'cemetery',
    difficulty: 'normal',
    players: [{ survivor: 'jo', endless: true }],
  };
  const maps = [{ ...HORDE.maps[0], tiles: tilesFor(count) }];
  const world = startWorld({ content: { ...HORDE, maps }, setup, seed: 1, revision: 1 });
  const arena = arenaOf(world);
  const floor = [...arena.solid.keys()].filter((tile) => arena.solid[tile] === 0);
  const { radius } = HORDE.zombies[0];
  const homes = Array.from({ length: count }, (_, index) => {
    const tile = floor[Math.floor((index * floor.length) / count)];
    return {
      x: (tile % arena.columns) * TILE + between(world.random, radius, TILE - radius),
      y: Math.floor(tile / arena.columns) * TILE + between(world.random, radius, TILE - radius),
    };
  });
  for (const home of homes) addZombie(world, 0, home);
  return {
    step() {
      if (world.tick % SPREAD_TICKS === 0) {
        world.zombies.forEach((zombie, index) => place(zombie, homes[index].x, homes[index].y));
      }
      arena.grid.fill(world.zombies);
      moveCrowd(world, arena);
      world.tick++;
    },
  };
}
