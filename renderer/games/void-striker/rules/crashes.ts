// Whatever hits a ship.
import { circlesTouch, distanceToSegment } from '#engine/geometry';
import { hasArrived } from './boss';
import type { Emit } from './events';
import { wellOf } from './hazards';
import { meets } from './hits';
import { recoil } from './hunter';
import { BEAM_HALF_WIDTH, beamTip, formOf } from './hunter-attacks';
import { hurtShip } from './ships';
import { isFlying } from './space';
import { cancelStrikesOf, isBurning, strikeTouches } from './strikes';
import type { Disc, Hunter, Ship, World } from './world';

/** A hit wipes out the shots this near, so that the ship has room to recover. */
const BREATHING_ROOM = 130;

export function resolveCrashes(world: World, emit: Emit): void {
  for (const ship of world.ships) {
    if (!isFlying(ship) || ship.graceTicks > 0) continue;
    const cause = wreckAgainst(world, ship, emit) ?? solidAgainst(world, ship);
    if (cause === undefined) continue;
    hurtShip(world, ship, cause, emit);
    const room = { x: ship.x, y: ship.y, radius: BREATHING_ROOM };
    for (const shot of world.shots) if (circlesTouch(shot, room)) shot.gone = true;
  }
}

function hits(foe: Disc & { gone: boolean }, ship: Ship): boolean {
  return !foe.gone && meets(foe, ship);
}

/** A small thing that hits a ship is wrecked, for no points. Returns what it was. */
function wreckAgainst(world: World, ship: Ship, emit: Emit): string | undefined {
  const enemy = world.enemies.find((foe) => foe.ghostTicks === 0 && hits(foe, ship));
  if (enemy) {
    const { id } = world.content.enemies[enemy.kind];
    enemy.gone = true;
    cancelStrikesOf(world, enemy.serial);
    emit({ type: 'enemyCrashed', x: enemy.x, y: enemy.y, enemy: id });
    return id;
  }
  const rock = world.asteroids.find((foe) => hits(foe, ship));
  if (rock) {
    rock.gone = true;
    emit({ type: 'asteroidShattered', x: rock.x, y: rock.y, size: rock.size });
    return 'asteroid';
  }
  return world.shots.find((shot) => hits(shot, ship))?.cause;
}

/** A hunter or a boss is harmless until it has finished arriving. */
function solidAgainst(world: World, ship: Ship): string | undefined {
  const { hunter, boss, content } = world;
  if (hunter && hunterHits(world, hunter, ship)) return formOf(content, hunter.tier).id;
  if (boss && hasArrived(boss) && [boss, ...boss.parts].some((body) => hits(body, ship))) {
    return content.bosses[boss.kind].id;
  }
  if (world.hulks.some((hulk) => hits(hulk, ship))) return 'hulks';
  const well = wellOf(world);
  if (well && circlesTouch(well, ship)) return 'well';
  return world.strikes.find((strike) => isBurning(strike) && strikeTouches(strike, ship))?.cause;
}

function hunterHits(world: World, hunter: Hunter, ship: Ship): boolean {
  if (hunter.phase !== 'arriving' && meets(hunter, ship)) {
    recoil(world, hunter);
    return true;
  }
  const tip = beamTip(world, hunter);
  return tip !== null && distanceToSegment(hunter, tip, ship) < BEAM_HALF_WIDTH + ship.radius;
}
