// Warnings of what is coming, and the hazards as they strike.
import { middleOf } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { between, seedRandom } from '#engine/random';
import { glowSprite } from '#stage/particles';
import { fade, glow, line, oval, shape, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { arenaOf, hazardBlocksOf } from '../rules/arena';
import { hazardPhase, TRAIN_LENGTH, trainsOf } from '../rules/hazards';
import { wallsOf } from '../rules/places';
import { surgeOf, usableGates } from '../rules/spawning';
import { mapOf } from '../rules/world';
import { headingInto } from './scenery/walls';
import type { Take } from './take';
import { inked, scatter } from './inking';

const GATE_WARNING: Sprite = {
  width: 110,
  height: 110,
  rotations: 4,
  paint(context) {
    glow(context, '255,50,40', [0, 0, 55, 0.55]);
    for (const x of [-6, 8])
      line(context, '#ff9078', 4, [x - 5, -13, x + 6, 0, x - 5, 13], inked(1));
  },
};
const STEAM = glowSprite(30, '225,228,235', 0.5);

const TRAIN: Sprite = {
  width: TRAIN_LENGTH + 440,
  height: 110,
  paint(context) {
    const nose = TRAIN_LENGTH / 2;
    shape(context, fade(context, [nose, 0, nose + 220, 0], ['#fff4c8cc', '#fff4c800']), [
      nose - 8,
      -8,
      nose + 220,
      -54,
      nose + 220,
      54,
      nose - 8,
      8,
    ]);
    slab(context, '#00000066', [-nose, -28, TRAIN_LENGTH - 10, 70, 8]);
    slab(context, '#15161a', [-nose, -6, TRAIN_LENGTH - 20, 12]);
    [0, 1, 2].forEach((wagon) => paintWagon(context, -nose + wagon * 148, wagon));
    shape(
      context,
      '#c23b2a',
      [nose - 30, -33, nose + 2, -16, nose + 8, 0, nose + 2, 16, nose - 30, 33],
      inked(1.5),
    );
    slab(context, '#23262d', [nose - 196, -33, 172, 66, 5], inked(1.5));
    slab(
      context,
      fade(context, [0, -24, 0, 24], ['#1d4a3a', '#5fae8a', '#16362b']),
      [nose - 140, -24, 126, 48, 16],
      inked(1.5),
    );
    for (const band of [116, 86, 56]) slab(context, '#e0b64e', [nose - band, -24, 3, 48]);
    slab(context, '#8a2e22', [nose - 196, -33, 60, 66, 6], inked(1.5));
    slab(context, '#ffcf70', [nose - 142, -24, 4, 48]);
    oval(context, '#e0b64e', [nose - 100, 0, 10], inked(1.2));
    oval(context, '#0d0e11', [nose - 36, 0, 12], inked(3));
    glow(context, '255,245,200', [nose - 4, 0, 36]);
  },
};

function paintWagon(context: Context, left: number, wagon: number): void {
  const random = seedRandom(wagon);
  slab(context, ['#7a4a30', '#4d5a68', '#80392c'][wagon], [left, -33, 140, 66, 4], inked(1.5));
  slab(context, '#17181c', [left + 6, -27, 128, 54, 2]);
  scatter(random, { x: left + 12, y: -21, width: 116, height: 42 }, 70, (x, y) =>
    oval(context, x % 2 < 1 ? '#3b3e48' : '#292b33', [x, y, between(random, 3, 6)], inked(0.6)),
  );
}

/** The gates in use, or the wall that a flood is coming over. */
function drawEntrances({ world, painter }: Take): void {
  const arena = arenaOf(world);
  const { gate } = surgeOf(world);
  const wall = wallsOf(arena)[gate];
  const entrances = world.content.waves.flood
    ? wall
        .filter((_, place) => place % 4 === 1)
        .map((spot) => ({ ...spot, gate: arena.gates[gate] }))
    : usableGates(world, arena).map((box) => ({ ...middleOf(box), gate: box }));
  for (const { x, y, gate: box } of entrances)
    painter.blit(GATE_WARNING, x, y, headingInto(arena, box));
}

/** `pulse` swings slowly from 0 to 1 and back. */
export function drawWarnings(take: Take, pulse: number): void {
  const { world, painter } = take;
  const arena = arenaOf(world);
  if (world.wave.toCome > 0) painter.faded(0.55 + pulse * 0.45, () => drawEntrances(take));
  if (hazardPhase(world) === 'quiet') return;
  const { hazard } = mapOf(world);
  const ink = hazard.kind === 'train' ? '255,70,50' : '255,225,80';
  painter.vector((context) => {
    for (const { x, y, width, height } of hazardBlocksOf(arena)) {
      slab(context, `rgba(${ink},${0.1 + pulse * 0.1})`, [x, y, width, height]);
      context.strokeStyle = `rgb(${ink})`;
      context.lineWidth = 3;
      context.setLineDash([16, 10]);
      context.strokeRect(x, y, width, height);
      context.setLineDash([]);
      if (hazard.kind !== 'train') continue;
      for (let along = (world.tick * 3) % 160; along < width; along += 160) {
        line(context, `rgba(${ink},.8)`, 6, [
          along,
          y + 22,
          along + 18,
          y + height / 2,
          along,
          y + height - 22,
        ]);
      }
    }
  });
}

export function drawHazard({ world, painter, blend }: Take, isCalm: boolean): void {
  if (hazardPhase(world) !== 'striking') return;
  const [arena, { hazard }] = [arenaOf(world), mapOf(world)];
  if (hazard.kind !== 'train') {
    const seed = isCalm ? 1 : Math.floor(world.tick / 4);
    painter.vector((context) =>
      hazardBlocksOf(arena).forEach((pool) => paintArcs(context, pool, seed)),
    );
    return;
  }
  for (const { x, y } of trainsOf(world, arena, hazard).map(middleOf))
    drawTrain({ world, painter, blend }, x - hazard.speed * (1 - blend), y);
}

function drawTrain({ world, painter }: Take, middle: number, y: number): void {
  painter.blit(TRAIN, middle, y);
  for (let puff = 0; puff < 8; puff++) {
    painter.faded(1 - puff / 8, () =>
      painter.blit(
        STEAM,
        middle + 280 - puff * 34,
        y - puff * 4 + Math.sin(puff * 2 + world.tick / 5) * 6,
      ),
    );
  }
}

function paintArcs(context: Context, pool: Box, seed: number): void {
  const random = seedRandom(seed + pool.x);
  slab(context, 'rgba(120,210,255,.4)', [pool.x, pool.y, pool.width, pool.height, 10]);
  for (let arc = 0; arc < 3; arc++) {
    const points = Array.from({ length: 9 }, (_, joint) => [
      pool.x + between(random, 4, pool.width - 4),
      pool.y + (joint * pool.height) / 8,
    ]).flat();
    line(context, 'rgba(110,200,255,.6)', 5, points);
    line(context, '#ffffff', 1.6, points);
  }
}
