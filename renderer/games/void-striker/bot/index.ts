import type { Bot, BotOptions } from '#engine/bot';
import type { Point } from '#engine/geometry';
import { distance, nearest } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { idleInput, toAim, toAxis } from '#engine/input';
import type { Random } from '#engine/random';
import { between, seedRandom } from '#engine/random';
import { cos, sin } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import { isGuarded } from '../rules/boss';
import { targetsOf } from '../rules/space';
import { isSpecialReady } from '../rules/specials';
import type { Ship, Target, World } from '../rules/world';
import { BUTTON } from '../rules/world';
import { planMove } from './moves';
import { choose } from './picks';

/** Even the best hands are this far behind the eyes. */
const QUICKEST_LAG_TICKS = 7;
const PRESSING_RANGE = 150;
/** It uses its special when even its best move is this risky, or this many foes are in its reach. */
const CORNERED_RISK = 4;
const TEMPTING_CROWD = 9;

/** Like a person, it looks only now and then, and its hands take a while to follow its eyes. */
export function createBot(options: BotOptions): Bot<World> {
  const { player, skill, seed, style } = options;
  const random = seedRandom(seed);
  const lagTicks = QUICKEST_LAG_TICKS + Math.floor(skill.reactionTicks / 6);
  const onTheirWay = Array.from({ length: lagTicks }, idleInput);
  let decided = idleInput();
  let ticks = 0;
  return {
    play(world) {
      const ship = world.ships[player];
      if (ticks++ % skill.reactionTicks === 0) decided = decide(world, ship, options, random);
      onTheirWay.push(decided);
      // A menu waits for its player, so a pick has no lag.
      return { ...onTheirWay.splice(0, 1)[0], choice: choose(world, ship, style, random) };
    },
  };
}

function decide(world: World, ship: Ship, options: BotOptions, random: Random): PlayerInput {
  const { wobbleRadians } = options.skill;
  const targets = targetsOf(world);
  const { move, risk } = planMove(world, ship, targets, options, random);
  const course = stray(move, random, wobbleRadians);
  const aim = chooseAim(world, ship, targets);
  const special = wantsSpecial(world, ship, targets, risk) ? BUTTON.special : 0;
  return {
    ...idleInput(),
    moveX: toAxis(course.x),
    moveY: toAxis(course.y),
    buttons: (aim === null ? 0 : BUTTON.fire) | special,
    aim: toAim((aim ?? 0) + between(random, -wobbleRadians, wobbleRadians)),
  };
}

function stray({ x, y }: Point, random: Random, wobbleRadians: number): Point {
  const error = between(random, -wobbleRadians, wobbleRadians);
  return { x: x * cos(error) - y * sin(error), y: x * sin(error) + y * cos(error) };
}

function wantsSpecial(world: World, ship: Ship, targets: readonly Target[], risk: number): boolean {
  const { special } = world.content.ships[ship.hull];
  if (!special || !isSpecialReady(world, ship) || ship.graceTicks > 0) return false;
  if (risk > CORNERED_RISK) return true;
  if (special.move.kind === 'rush') return false;
  return (
    targets.filter((foe) => distance(foe, ship) < special.radius * 1.2).length >= TEMPTING_CROWD
  );
}

/** At what is pressing, or else at what matters most, led by as far as it will move meanwhile. */
function chooseAim(world: World, ship: Ship, targets: readonly Target[]): number | null {
  const open = targets.filter((foe) => foe.sort !== 'enemy' || foe.wardedUntil <= world.tick);
  const closest = nearest(open, ship);
  if (closest === undefined) return null;
  const target =
    distance(closest, ship) < PRESSING_RANGE ? closest : (mainFoe(world, ship) ?? closest);
  const speed = world.content.volley.speed * (1 + ship.traits.velocity);
  const flightTicks = Math.min(40, distance(ship, target) / speed);
  return angleTo(ship, {
    x: target.x + (target.x - target.lastX) * flightTicks,
    y: target.y + (target.y - target.lastY) * flightTicks,
  });
}

function mainFoe({ hunter, boss }: World, ship: Ship): Target | undefined {
  if (!boss) return hunter ?? undefined;
  return isGuarded(boss)
    ? nearest(
        boss.parts.filter(({ gone }) => !gone),
        ship,
      )
    : boss;
}
