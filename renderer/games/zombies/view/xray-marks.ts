// The X-ray's account of moves, strikes, shields, helpers and events.
import { pointAlong } from '#engine/vectors';
import type { Painter } from '#stage/painter';
import { INK, label, sketch } from '#stage/xray';
import type { Arena } from '../rules/arena';
import { threatOf } from '../rules/dashes';
import { moveUnderWay } from '../rules/moves';
import { MINE_TRIP_RADIUS } from '../rules/tricks';
import { trickOf } from '../rules/triggers';
import type { World } from '../rules/world';
import { kindOf } from '../rules/world';

const MOST_LABELS = 12;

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
    for (const mine of world.mines) pen.circle({ ...mine, radius: MINE_TRIP_RADIUS });
  });
  for (const zombie of world.zombies
    .filter((each) => kindOf(world, each).moves)
    .slice(0, MOST_LABELS)) {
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
