import type { Point } from '#engine/geometry';
import { drawBar } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { glowSprite } from '#stage/particles';
import type { Sprite } from '#stage/sprite';
import { isBoss } from '../rules/breeds';
import type { Invader, World } from '../rules/world';
import { colourOf, RED } from './colours';
import type { Moment } from './moment';
import { blendedMiddle } from './moment';
import { ALERT_SPRITE, creatureFrames } from './sprites';

const FLAP_TICKS = 22;
const DIVE_FLAP_TICKS = 5;
/** A new wave fades in over this long, from the first invader in the march to the last. */
const ARRIVAL_TICKS = 24;
const CHARGE_GLOW = glowSprite(11, RED);

export function drawInvaders(world: World, moment: Moment): void {
  const { painter } = moment;
  const { ticks, size, number } = world.wave;
  for (const invader of world.invaders) {
    const at = blendedMiddle(invader, moment.blend);
    const sprite = creatureFrames(invader.breed)(colourOf(invader.breed, at.y))[
      frameOf(world, invader)
    ];
    const arrival = number === 1 ? 1 : (2 * ticks) / ARRIVAL_TICKS - invader.id / size;
    if (invader.flight === 'diving' && !moment.isCalm) drawAfterglow(painter, sprite, invader, at);
    if (arrival >= 1) painter.blit(sprite, at.x, at.y);
    else painter.faded(arrival, () => painter.blit(sprite, at.x, at.y));
    if (invader.warningTicks > 0) drawWarning(world, invader, at, painter);
    if (invader.health < invader.fullHealth) drawHealth(painter, invader, at);
  }
}

function frameOf({ wave }: World, { flight, steps, row }: Invader): number {
  if (flight !== 'ranked') return Math.floor(wave.ticks / DIVE_FLAP_TICKS) % 2;
  return (wave.plan.motion === 'ripple' ? steps : Math.floor(wave.ticks / FLAP_TICKS) + row) % 2;
}

function drawAfterglow(painter: Painter, sprite: Sprite, diver: Invader, at: Point): void {
  const [dx, dy] = [diver.x - diver.lastX, diver.y - diver.lastY];
  for (const ticksAgo of [8, 4])
    painter.faded(0.9 / ticksAgo, () =>
      painter.blit(sprite, at.x - dx * ticksAgo, at.y - dy * ticksAgo),
    );
}

function drawWarning({ content }: World, invader: Invader, at: Point, painter: Painter): void {
  const muzzle = at.y + invader.height / 2;
  const charge = 1 - invader.warningTicks / content.bombs.warningTicks;
  painter.glowing(() => painter.faded(0.3 + charge, () => painter.blit(CHARGE_GLOW, at.x, muzzle)));
  painter.blit(ALERT_SPRITE, at.x, muzzle + 5);
}

function drawHealth(painter: Painter, invader: Invader, at: Point): void {
  const { width, height, health, fullHealth, breed } = invader;
  const thickness = isBoss(breed) ? 2 : 1;
  const [left, top] = [at.x - width / 2, at.y - height / 2 - thickness - 2];
  const share = Math.ceil((width * health) / fullHealth) / width;
  drawBar(
    painter,
    { x: left, y: top, width, height: thickness },
    share,
    '#ffe98a',
    'rgba(255,255,255,0.25)',
  );
}
