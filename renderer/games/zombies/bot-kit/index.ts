import type { BotKit } from '#engine/bot-kit';
import { rough, seenAt, seenMoving, TWIN_STICK_ACTIONS } from '#engine/bot-kit';
import type { Box, Circle, Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { TICKS_PER_SECOND } from '#formats/limits';
import { arenaOf, FIELD, hazardBlocksOf, perArena, TILE } from '../rules/arena';
import { hazardPhase } from '../rules/hazards';
import { canRoll } from '../rules/players';
import { canSee } from '../rules/walls';
import { buttonFor, BUTTONS, isLoaded } from '../rules/weapons';
import type { World } from '../rules/world';
import { kindOf } from '../rules/world';
import { STARTER, STEPS } from './steps';

const sceneryOf = perArena(({ solid, columns, rows }) => {
  const marks = Array.from(solid, (isSolid) => (isSolid ? '#' : '.')).join('');
  const tiles = Array.from({ length: rows }, (_, row) =>
    marks.slice(row * columns, (row + 1) * columns),
  );
  return { ...FIELD, tiles, tileSize: TILE };
});

/** A circle inside a block, as near to `from` as it can be. */
function nearestPart({ x, y, width, height }: Box, from: Point): Circle {
  const radius = Math.min(width, height) / 2;
  return {
    x: clamp(from.x, x + radius, x + width - radius),
    y: clamp(from.y, y + radius, y + height - radius),
    radius,
  };
}

function dangersTo(world: World, player: Point): Circle[] {
  const live = hazardPhase(world) === 'quiet' ? [] : hazardBlocksOf(arenaOf(world));
  return [...world.strikes, ...live.map((block) => nearestPart(block, player))].map((danger) => ({
    ...seenAt(danger),
    radius: rough(danger.radius),
  }));
}

export const botKit: BotKit<World> = {
  scenery: (world) => sceneryOf(arenaOf(world)),
  world(world, seat) {
    const [player, arena, { weapons }] = [world.players[seat], arenaOf(world), world.content];
    const { x, y, dx, dy, radius } = seenMoving(player);
    const { lives, weapon } = player;
    return {
      me: { x, y, dx, dy, radius, lives, weapon, canRoll: canRoll(world, player) },
      foes: world.zombies.map((zombie) => {
        const { x, y, dx, dy, radius, kind } = seenMoving(zombie, kindOf(world, zombie).id);
        return { x, y, dx, dy, radius, kind, isInSight: canSee(arena, player, zombie) };
      }),
      shots: world.spits.map((spit) => seenMoving(spit)),
      dangers: dangersTo(world, player),
      pickups: world.crates.map((crate) => ({
        ...seenAt(crate),
        kind: crate.holds === 'life' ? 'life' : weapons[crate.holds].id,
        isInSight: canSee(arena, player, crate),
      })),
      barrels: world.barrels.map(seenAt),
      weapons: weapons.map(({ id }, place) => ({ kind: id, isLoaded: isLoaded(player, place) })),
      wave: world.wave.number,
    };
  },
  worldHelp: {
    me: 'You: { x, y, dx, dy, radius, lives, weapon, canRoll }. dx and dy are your last step, and weapon is a place in world.weapons.',
    foes: 'A list of zombies, each { x, y, dx, dy, radius, kind, isInSight }. One behind a wall is not in sight.',
    shots: 'A list of spit in the air, each { x, y, dx, dy, radius }.',
    dangers: 'A list of marked places that will hurt, each { x, y, radius }.',
    pickups: 'A list of crates, each { x, y, kind, isInSight }.',
    barrels: 'A list of barrels that explode, each { x, y }.',
    weapons: 'A list of every weapon, each { kind, isLoaded }.',
    tiles:
      "The map, as rows of text. tiles[row][column] is '#' where it is solid, and '.' where it is not.",
    tileSize: 'How wide and tall a tile is.',
    wave: 'The number of this wave.',
    width: 'Of the field. x counts from the left.',
    height: 'Of the field. y counts down from the top.',
  },
  actions: {
    ...TWIN_STICK_ACTIONS,
    roll: { kind: 'button', text: 'true to roll the way that you are moving, safe from bites.' },
    weapon: { kind: 'number', text: 'Changes to this place in world.weapons, if it is loaded.' },
  },
  press(input, { fire, roll, weapon = -1 }, world, seat) {
    const isOther = weapon in world.content.weapons && weapon !== world.players[seat].weapon;
    input.buttons =
      (fire ? BUTTONS.fire : 0) | (roll ? BUTTONS.roll : 0) | (isOther ? buttonFor(weapon) : 0);
  },
  starter: STARTER,
  steps: STEPS,
  trial: { ticks: 240 * TICKS_PER_SECOND, label: 'Zombies stopped', measure: ({ kills }) => kills },
};
