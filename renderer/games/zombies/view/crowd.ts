// Draws the zombies, and the state that each is in.
import { blendX, blendY } from '#engine/body';
import { line, oval, placed, shape, slab } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import { moveUnderWay } from '../rules/moves';
import type { Zombie } from '../rules/world';
import { isBoss, kindOf } from '../rules/world';
import { flameSprite } from './effect-art';
import { DRAWN_RADIUS, zombieSprite } from './figures/index';
import { inked, OUTLINE } from './inking';
import { lightingIn } from './sight';
import type { Take } from './take';

const BAR_STEPS = 12;
const LEAP_HEIGHT = 46;
/** In a crowd of more than this, only some of those that burn carry a flame, and bars soon go. */
export const THRONG = 300;
const THRONG_BAR_TICKS = 30;

/** A bar in thirds, so that a walker's reads as "two shots to go". */
const healthBars = memoise((radius: number): Sprite[] =>
  Array.from({ length: BAR_STEPS + 1 }, (_, left) => {
    const [width, height] = [radius * 1.8, radius < 10 ? 2 : 3.4];
    return sprite(width + 2, height + 2, (context) => {
      slab(context, OUTLINE, [-width / 2 - 1, -height / 2 - 1, width + 2, height + 2]);
      slab(context, left > BAR_STEPS / 3 ? '#ffd75e' : '#ff6a55', [
        -width / 2,
        -height / 2,
        (width * left) / BAR_STEPS,
        height,
      ]);
      for (const third of [-1, 1])
        slab(context, OUTLINE, [(third * width) / 6 - 0.5, -height / 2, 1, height]);
    });
  }),
);

/** Whole, and then cracked. */
const shieldsOf = memoise((radius: number): Sprite[] =>
  [false, true].map((isCracked) => ({
    width: radius * 3.2,
    height: radius * 3.2,
    rotations: 32,
    oval: true,
    paint: (context) =>
      placed(context, [0, 0, radius / DRAWN_RADIUS], () => {
        shape(
          context,
          '#b9c9e6',
          [7, -15, 11, -17, 17, -9, 19, 0, 17, 9, 11, 17, 7, 15, 12, 7, 13, 0, 12, -7],
          inked(15 / radius),
        );
        line(context, '#ffffff', 1.2, [11.5, -13, 15.5, -7, 17, 0, 15.5, 7, 11.5, 13]);
        for (const y of [-4, 4]) line(context, '#34406b', 1.6, [13, y, 17.5, y]);
        if (isCracked)
          for (const y of [-11, 0, 9])
            line(context, OUTLINE, 0.9, [10, y, 14, y + 2, 15, y - 1, 18, y + 1]);
      }),
  })),
);

const STAR = sprite(14, 14, (context) =>
  shape(
    context,
    '#fff0a8',
    [0, -6, 1.8, -1.8, 6, 0, 1.8, 1.8, 0, 6, -1.8, 1.8, -6, 0, -1.8, -1.8],
    inked(0.8),
  ),
);
const HASTE = sprite(16, 16, (context) =>
  [-3, 3].forEach((y) =>
    line(context, '#ff5a4a', 2.2, [-5, y + 2.5, 0, y - 2, 5, y + 2.5], inked(0.7)),
  ),
);
const shadowOf = memoise((radius: number) =>
  sprite(radius * 2, radius * 2, (context) => oval(context, 'rgba(0,0,0,.5)', [0, 0, radius])),
);

export function drawZombies(take: Take, isHighContrast = false): void {
  const { world, painter, blend } = take;
  const { emergeTicks } = world.content.crowd;
  const lightingOf = lightingIn(world, isHighContrast);
  const seen: Zombie[] = [];
  const bosses = world.zombies.filter((zombie) => isBoss(kindOf(world, zombie)));
  const draw = (zombie: Zombie): void => {
    const [age, lighting] = [world.tick - zombie.bornAt, lightingOf(zombie)];
    const move = moveUnderWay(world, zombie);
    const isStill =
      (move !== undefined && zombie.dashTicks === 0) ||
      Math.abs(zombie.vx) + Math.abs(zombie.vy) < 0.1;
    const step = isStill ? 1 : Math.floor((age * zombie.speed) / zombie.radius + zombie.id);
    let [x, y, opacity] = [
      blendX(zombie, blend),
      blendY(zombie, blend),
      Math.min(1, age / emergeTicks),
    ];
    if (move?.does.kind === 'leap' && zombie.dashTicks > 0) {
      painter.blit(shadowOf(zombie.radius), x, y);
      y -= Math.sin((Math.PI * zombie.dashTicks) / move.does.ticks) * LEAP_HEIGHT;
    } else if (move && zombie.dashTicks === 0) x += Math.sin(world.tick * 1.3) * 1.2;
    if (move?.does.kind === 'burrow') opacity = 0.25 + (0.75 * zombie.moveTicks) / move.windUpTicks;
    if (opacity < 1) painter.context.globalAlpha = opacity;
    painter.blit(
      zombieSprite(kindOf(world, zombie), lighting, step, zombie.id),
      x,
      y,
      facingOf(take, zombie),
    );
    if (opacity < 1) painter.context.globalAlpha = 1;
    if (lighting !== 'unseen') seen.push(zombie);
  };
  for (const zombie of world.zombies) if (!bosses.includes(zombie)) draw(zombie);
  bosses.forEach(draw);
  for (const zombie of seen) drawCondition(take, zombie);
}

function facingOf({ world }: Take, zombie: Zombie): number {
  const does = moveUnderWay(world, zombie)?.does.kind;
  if (zombie.shieldLeft > 0) return zombie.shieldRadians;
  const isAiming = zombie.dashTicks === 0 && (does === 'charge' || does === 'leap');
  return isAiming
    ? Math.atan2(zombie.aimY - zombie.y, zombie.aimX - zombie.x)
    : Math.atan2(zombie.headingY, zombie.headingX);
}

function drawCondition({ world, painter, blend }: Take, zombie: Zombie): void {
  const [x, y] = [blendX(zombie, blend), blendY(zombie, blend)];
  const { radius, id } = zombie;
  const kind = kindOf(world, zombie);
  const isThrong = world.zombies.length > THRONG;
  const isDazed = world.tick < zombie.dazedUntil;
  if (kind.shield && zombie.shieldLeft > 0 && !isDazed)
    painter.blit(
      shieldsOf(radius)[Number(zombie.shieldLeft < kind.shield.strength / 2)],
      x,
      y,
      zombie.shieldRadians,
    );
  if (zombie.burnTicks > 0) {
    if (!isThrong || id % 4 === 0)
      painter.blit(flameSprite(Math.min(radius, 16), id, world.tick), x, y - radius / 3);
  } else if (
    zombie.health < zombie.fullHealth &&
    !isBoss(kind) &&
    (!isThrong || world.tick - zombie.struckAt < THRONG_BAR_TICKS)
  ) {
    const left = Math.max(0, Math.ceil((zombie.health / zombie.fullHealth) * BAR_STEPS - 0.01));
    painter.blit(healthBars(radius)[left], x, y - radius * 1.5);
  }
  if (world.tick < zombie.ralliedUntil && !isThrong) painter.blit(HASTE, x + radius, y - radius);
  for (let star = 0; isDazed && star < 4; star++) {
    const turn = world.tick / 9 + star * 1.57;
    painter.blit(
      STAR,
      x + Math.cos(turn) * radius,
      y - radius * 0.6 + Math.sin(turn) * radius * 0.4,
    );
  }
}
