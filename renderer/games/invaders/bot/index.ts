import type { Bot, BotOptions, Style } from '#engine/bot';
import { holds, middleOf } from '#engine/boxes';
import { boxesTouch } from '#engine/geometry';
import { idleInput } from '#engine/input';
import { between, chance, pick, seedRandom } from '#engine/random';
import { FIRE, pillarOf, VENT, ventPower } from '../rules/gun';
import { breedOf, extraOf } from '../rules/lookups';
import type { Cannon, Fork, Gate, Invader, World } from '../rules/world';
import { hasSnapShot, isUnderCover, laneOf, leadFor, leverTowards, NEAR_JAM } from './aim';
import { safestX, threatsTo } from './danger';
import { appealTo, chooseTarget, mindsSets, wouldBreakSet } from './targets';

/** Turns a shaky aim into pixels along the ground. */
const WOBBLE_RADIUS = 30;
/** How low a capsule must have fallen before it is worth leaving the fight for. */
const PICKUP_REACH = 90;
/** It holds its fire when an invader of the wrong family is this near to the line of it. */
const CARE_PIXELS = 3;
const BOMBS_TO_DISTRACT = 4;
const MAX_DISTRACTION = 2;
/** The usual bot takes a harder branch for each life that it has beyond these. */
const LIVES_TO_KEEP = 2;
/**
 * With an overdrive, each sort of player vents or lifts off the trigger at `mostHeat`. `room` is the
 * extra gap that it leaves beside a bomb, and `setReach` how far it will drive for a set.
 */
const TEMPERS: Record<
  NonNullable<Style['risk']>,
  { mostHeat: number; room: number; setReach: number }
> = {
  safe: { mostHeat: 0.7, room: 3, setReach: 60 },
  usual: { mostHeat: 0.85, room: 0, setReach: 400 },
  greedy: { mostHeat: 0.88, room: -1, setReach: 600 },
};

/** With `picks: 'random'` it shoots whatever is nearest, and takes any open gate. */
export function createBot({ player, skill, seed, style = {} }: BotOptions): Bot<World> {
  const { picks = 'best', risk = 'usual' } = style;
  const temper = TEMPERS[risk];
  const random = seedRandom(seed);
  const wobble = skill.wobbleRadians * WOBBLE_RADIUS;
  let goalX = 0;
  let ticksToLook = 0;
  let isCareless = false;
  /** The family that it is holding its fire for, if any. */
  let wanted: string | undefined;
  let gateChosen: number | undefined;

  function chooseGate({ gates }: Fork, cannon: Cannon): Gate {
    const open = gates.filter(({ isOpen }) => isOpen);
    const spareLives = Math.max(0, cannon.lives - LIVES_TO_KEEP);
    const dares = { safe: 0, usual: spareLives, greedy: open.length }[risk];
    gateChosen ??=
      picks === 'random' ? pick(random, open).branch : Math.min(dares, open.length - 1);
    return gates[gateChosen];
  }

  function wantedX(world: World, cannon: Cannon): number {
    const { fork, goldenSaucer, pickups } = world;
    const lead = leadFor(world, cannon);
    if (fork) return middleOf(chooseGate(fork, cannon)).x;
    gateChosen = undefined;
    const target = chooseTarget(
      world,
      cannon,
      picks === 'best' ? appealTo(world, cannon, temper.setReach) : undefined,
    );
    wanted =
      picks === 'best' && target && mindsSets(world, cannon)
        ? familyToKeep(world, cannon, target)
        : undefined;
    const pickup = pickups.find(({ y }) => cannon.y - y < PICKUP_REACH);
    if (pickup) return middleOf(pickup).x - cannon.width / 2;
    if (goldenSaucer) return lead(goldenSaucer);
    return target ? lead(target) : cannon.x;
  }

  /** The busier the sky, the likelier it is to overlook any one thing in it. */
  function overlookChance({ bombs }: World): number {
    return skill.wobbleRadians * Math.min(MAX_DISTRACTION, bombs.length / BOMBS_TO_DISTRACT);
  }

  function look(world: World, cannon: Cannon): void {
    const stray = (): number => between(random, -wobble, wobble);
    const threats = threatsTo(world, cannon).filter(
      ({ isGlaring }) => isGlaring || !chance(random, overlookChance(world)),
    );
    for (const threat of threats) {
      // It misjudges where each will fall, and knows that it does, so it leaves more room.
      threat.x += stray() - wobble / 2 - temper.room;
      threat.width += wobble + 2 * temper.room;
    }
    goalX = safestX(world, cannon, wantedX(world, cannon) + stray(), threats);
    isCareless = chance(random, skill.wobbleRadians);
    ticksToLook = skill.reactionTicks;
  }

  function mostHeat(world: World): number {
    return extraOf(world, 'overdrive') ? temper.mostHeat : NEAR_JAM;
  }

  function wantsToFire(world: World, cannon: Cannon): boolean {
    const { fork } = world;
    if (cannon.isTriggerSpent) return false;
    if (fork) return isUnder(chooseGate(fork, cannon), cannon);
    if (isCareless) return true;
    if (cannon.heat >= mostHeat(world) || isUnderCover(world, cannon)) return false;
    if (wanted !== undefined && wouldBreakSet(world, laneOf(world, cannon, CARE_PIXELS), wanted))
      return false;
    if (hasSnapShot(world, cannon, wobble) || laneOf(world, cannon, wobble).length > 0) return true;
    // The greedy keep the gun warm on an empty sky.
    return risk === 'greedy' && world.invaders.length > 0 && needsWarming(world, cannon);
  }

  function wantsToVent(world: World, cannon: Cannon): boolean {
    if (isCareless || cannon.heat < mostHeat(world) || ventPower(world, cannon) === 0) return false;
    const pillar = pillarOf(world, cannon);
    return world.invaders.some((invader) => boxesTouch(pillar, invader));
  }

  return {
    play(world) {
      const cannon = world.cannons[player];
      if (--ticksToLook <= 0) look(world, cannon);
      const input = idleInput();
      input.moveX = leverTowards(world, cannon, goalX);
      input.buttons = wantsToVent(world, cannon) ? VENT : wantsToFire(world, cannon) ? FIRE : 0;
      return input;
    },
  };
}

/** A set that cannot be carried on is given up for the target's family. */
function familyToKeep(world: World, { set }: Cannon, target: Invader): string | undefined {
  return breedOf(world, target).family ?? set.shared ?? undefined;
}

function isUnder(gate: Gate, cannon: Cannon): boolean {
  return holds(gate, { x: middleOf(cannon).x, y: gate.y });
}

function needsWarming(world: World, { heat }: Cannon): boolean {
  const overdrive = extraOf(world, 'overdrive');
  return overdrive !== undefined && heat < overdrive.ventFrom;
}
