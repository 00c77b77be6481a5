// The marks that go before a move or a strike. All share one language: a red rim that fills up.
import { blendX, blendY } from '#engine/body';
import { seedRandom } from '#engine/random';
import { glow, line, oval, placed, ring, shape, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import { arenaOf } from '../rules/arena';
import type { Move } from '../rules/content';
import { threatOf } from '../rules/dashes';
import type { StrikeLook } from '../rules/knobs/looks';
import { moveUnderWay } from '../rules/moves';
import type { Strike, Zombie } from '../rules/world';
import { SPIT } from './effect-art';
import { inked, lump, scatter } from './inking';
import type { Take } from './take';

const DANGER = '255,70,70';
const FADE_TICKS = 20;

export const STRIKE_RGB: Record<StrikeLook, string> = {
  quake: '230,200,160',
  acid: '170,255,50',
  lightning: '190,220,255',
  shell: '255,170,70',
  gas: '235,130,220',
  rubble: '190,196,204',
};

/** The rings round a zombie that is winding up: closing in on it, or spreading out from it. */
const AURAS: Partial<Record<Move['does']['kind'], { colour: string; spreads: boolean }>> = {
  spit: { colour: '#d6ff5c', spreads: false },
  lob: { colour: '#ffb48c', spreads: false },
  snuff: { colour: '#d98cff', spreads: false },
  call: { colour: '#ff7ad9', spreads: true },
  rally: { colour: '#ff7a5a', spreads: true },
};

const poolOf = memoise((look: StrikeLook) =>
  memoise((radius: number): Sprite =>
    sprite(radius * 2.3, radius * 2.3, (context) => {
      const [rgb, random] = [STRIKE_RGB[look], seedRandom(radius)];
      shape(context, `rgba(${rgb},.34)`, lump(random, [0, 0, radius * 1.08], 22, 0.1), {
        colour: `rgb(${rgb})`,
        width: 2,
      });
      glow(context, rgb, [0, 0, radius, 0.35]);
      scatter(
        random,
        { x: -radius * 0.6, y: -radius * 0.6, width: radius * 1.2, height: radius * 1.2 },
        radius / 6,
        (x, y) =>
          ring(context, `rgba(${rgb},.8)`, 1.2, [
            x,
            y,
            2 + (Math.abs(x * y) % (look === 'gas' ? 12 : 4)),
          ]),
      );
    }),
  ),
);

const ROCK = sprite(
  34,
  34,
  (context) => shape(context, '#b9bfc4', lump(seedRandom(2), [0, 0, 14], 7), inked(1.5)),
  12,
);
const SHELL = sprite(18, 40, (context) =>
  shape(context, '#9bb06a', [-6, -18, 0, -13, 6, -18, 6, 8, 0, 18, -6, 8], inked(1.3)),
);
const MISSILES: Partial<Record<StrikeLook, Sprite>> = { rubble: ROCK, shell: SHELL, acid: SPIT };
const MOUND = sprite(
  44,
  44,
  (context) => {
    const random = seedRandom(6);
    shape(context, '#6e5238', lump(random, [0, 0, 19], 11, 0.35), inked(1.2));
    scatter(random, { x: -11, y: -11, width: 22, height: 22 }, 9, (x, y) =>
      oval(context, '#a5835c', [x, y, 3.4], inked(0.7)),
    );
  },
  8,
);

function paintMark(context: Context, x: number, y: number, radius: number, share: number): void {
  oval(context, `rgba(${DANGER},.24)`, [x, y, radius * share]);
  ring(context, `rgb(${DANGER})`, 2.5, [x, y, radius]);
  line(context, '#ffd0c8', 2, [x - 5, y - 5, x + 5, y + 5, x, y, x + 5, y - 5, x - 5, y + 5]);
}

/** Under the crowd. */
export function drawPools({ world, painter }: Take): void {
  for (const { x, y, look, radius, age, warningTicks, lingerTicks } of world.strikes) {
    // A pool that spreads where a zombie has just been needs no other warning.
    const grown = Math.min(1, age / Math.max(1, warningTicks));
    if (lingerTicks > 0 && (grown === 1 || warningTicks <= FADE_TICKS))
      painter.faded(Math.min(grown, 0.4 + (warningTicks + lingerTicks - age) / FADE_TICKS), () =>
        painter.blit(poolOf(look)(radius), x, y),
      );
  }
}

/** Over everything, so that no effect can hide them. */
export function drawThreats(take: Take): void {
  const { world, painter, blend } = take;
  for (const strike of world.strikes) {
    if (
      strike.age < strike.warningTicks &&
      (strike.lingerTicks === 0 || strike.warningTicks > FADE_TICKS)
    )
      drawWarning(take, strike);
  }
  for (const zombie of world.zombies) {
    const move = moveUnderWay(world, zombie);
    if (move) drawTell(take, zombie, move);
  }
  for (const spit of world.spits)
    painter.blit(SPIT, blendX(spit, blend), blendY(spit, blend), Math.atan2(spit.vy, spit.vx));
}

function drawWarning({ painter }: Take, { x, y, radius, age, warningTicks, look }: Strike): void {
  const share = Math.max(0, age) / Math.max(1, warningTicks);
  painter.vector((context) => paintMark(context, x, y, radius, share));
  const missile = MISSILES[look];
  if (missile)
    painter.faded(share * 2.5 - 1, () =>
      painter.blit(missile, x, y - (1 - share * share) * 260, Math.PI / 2),
    );
}

function drawTell({ world, painter }: Take, zombie: Zombie, { does, windUpTicks }: Move): void {
  const share = 1 - zombie.moveTicks / windUpTicks;
  const threat = threatOf(world, arenaOf(world), zombie);
  const aura = AURAS[does.kind];
  if (threat && does.kind === 'burrow') painter.blit(MOUND, threat.x, threat.y, world.tick / 5);
  painter.vector((context) => {
    if (aura) {
      const out = aura.spreads ? (share * 3) % 1 : 1 - share;
      ring(context, aura.colour, 3.4 - out * 2.4, [
        zombie.x,
        zombie.y,
        zombie.radius + 4 + out * (aura.spreads ? 46 : 24),
      ]);
    }
    if (!threat) return;
    const { from, x, y, radius } = threat;
    if (does.kind === 'charge')
      placed(context, [from.x, from.y, 1, Math.atan2(y - from.y, x - from.x)], () =>
        paintLane(context, Math.hypot(x - from.x, y - from.y), radius, share),
      );
    else paintMark(context, x, y, radius, share);
  });
}

function paintLane(context: Context, length: number, halfWidth: number, share: number): void {
  slab(context, `rgba(${DANGER},.2)`, [0, -halfWidth, length * share, halfWidth * 2]);
  for (const side of [-1, 1])
    line(context, `rgb(${DANGER})`, 2.5, [0, side * halfWidth, length, side * halfWidth]);
  for (let x = length - 16; x > halfWidth * 1.6; x -= 64)
    line(context, '#ffd0c8', 3, [x - 10, -halfWidth / 2, x, 0, x - 10, halfWidth / 2]);
}
