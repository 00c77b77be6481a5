// The X-ray's account of moves, strikes, shields, helpers and events.
import { pointAlong } from '#engine/vectors';
import type { Painter } from '#stage/painter';
import { INK, label, sketch } from '#stage/xray';
import type { Arena } from '../rules/arena';
import { threatOf } from '../rules/dashes';
import { moveUnderWay } from '../rules/moves';
import { MINE_TRIP_RADIUS } from '../rules/tricks';
import { trickOf } from '../rules/triggers';
import type { World, Zombie } from '../rules/world';
import { kindOf } from '../rules/world';

const MOST_LABELS = 12;
const LABEL = { width: 125, height: 20 };

/** Those whose moves come soonest, less any whose label would lie on another's. */
function worthLabelling(world: Readonly<World>): Zombie[] {
  const movers = world.zombies.filter((zombie) => kindOf(world, zombie).moves);
  const labelled: Zombie[] = [];
  for (const zombie of movers.sort((a, b) => a.moveTicks - b.moveTicks)) {
    const isClear = labelled.every(
      (other) =>
        Math.abs(other.x - zombie.x) > LABEL.width ||
        Math.abs(other.y + other.radius - zombie.y - zombie.radius) > LABEL.height,
    );
    if (isClear && labelled.push(zombie) === MOST_LABELS) break;
  }
  return labelled;
}

export function drawMarks(painter: Painter, world: Readonly<World>, arena: Arena): void {
  sketch(painter, INK.foe, (pen) => {
    for (const strike of world.strikes) pen.circle(strike);
    for (const zombie of world.zombies) {
      const [threat, { shield }] = [threatOf(world, arena, zombie), kindOf(world, zombie)];
      if (threat) pen.circle(threat);
      if (threat) pen.line(zombie, threat);
      if (!shield || zombie.shieldLeft <= 0) continue;
      for (const side of [-1, 1])
        pen.line(
          zombie,
          pointAlong(zombie, zombie.shieldRadians + side * shield.halfRadians, zombie.radius * 3),
        );
    }
  });
  sketch(painter, INK.friend, (pen) => {
    for (const circle of [...world.helpers, ...world.flares, ...(world.event?.sites ?? [])])
      pen.circle(circle);
    if (world.wave.gong) pen.circle(world.wave.gong);
    for (const mine of world.mines) pen.circle({ ...mine, radius: MINE_TRIP_RADIUS });
  });
  for (const zombie of worthLabelling(world)) {
    const move = kindOf(world, zombie).moves?.[zombie.move].does.kind ?? '';
    label(
      painter,
      `${move} in ${zombie.moveTicks}`,
      { x: zombie.x, y: zombie.y + zombie.radius + 12 },
      moveUnderWay(world, zombie) ? INK.foe : INK.label,
    );
  }
  for (const { seat, tricks } of world.players) {
    const counting = tricks.filter((held) => trickOf(world, held).every > 1).slice(0, MOST_LABELS);
    counting.forEach((held, row) => {
      const text = `${world.content.cards[held.card].name}: ${held.when} ${held.count}/${trickOf(world, held).every}`;
      label(
        painter,
        text,
        { x: seat === 0 ? 48 : arena.width - 48, y: 70 + row * 19 },
        INK.friend,
        seat === 0 ? 'left' : 'right',
      );
    });
  }
}
