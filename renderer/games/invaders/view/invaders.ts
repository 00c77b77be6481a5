import type { Point } from '#engine/geometry';
import { drawBar } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { glowSprite } from '#stage/particles';
import { oval } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite as spriteOf } from '#stage/sprite-making';
import { breedOf, formationOf, planOf, recordOf } from '../rules/lookups';
import { isCollecting, isLeading, kinInReach } from '../rules/streaks';
import { guardOf, isFaded } from '../rules/traits';
import type { Invader, World } from '../rules/world';
import { colourOf, GOLD, RED, rgbOf, WHITE } from './colours';
import { drawHull, drawTether } from './giants';
import type { Moment } from './moment';
import { blendedMiddle } from './moment';
import { ALERT_SPRITE, CHEVRON_SPRITE, familySign, portraitOf } from './sprites';

/** One beat of the music. */
const FLAP_TICKS = 32;
const DIVE_FLAP_TICKS = 5;
/** A wave with no entrance fades in over this long, from its first invader to its last. */
const ARRIVAL_TICKS = 24;
const FADED_OPACITY = 0.2;
const CHARGE_GLOW = glowSprite(11, RED);
const LEADER_GLOW = glowSprite(18, GOLD, 0.7);

const bubble = memoise((radius: number) =>
  memoise((rgb: string) =>
    spriteOf(2 * radius + 2, 2 * radius + 2, (context) =>
      oval(context, `rgba(${rgb},0.16)`, [0, 0, radius], {
        colour: `rgba(${rgb},0.85)`,
        width: radius / 16,
      }),
    ),
  ),
);

export function drawInvaders(world: World, moment: Moment): void {
  const { ticks, size, number } = world.wave;
  const fadesIn = number > 1 && formationOf(world).entrance === undefined;
  const hasGuards = world.invaders.some((invader) => breedOf(world, invader).guards);
  for (const invader of world.invaders) {
    const arrival = fadesIn ? (2 * ticks) / ARRIVAL_TICKS - invader.id / size : 1;
    const opacity = isFaded(world, invader) ? FADED_OPACITY : arrival;
    if (opacity >= 1) drawInvader(world, invader, moment);
    else moment.painter.faded(opacity, () => drawInvader(world, invader, moment));
  }
  if (hasGuards) for (const invader of world.invaders) drawGuarding(world, invader, moment);
  markKin(world, moment);
}

function drawInvader(world: World, invader: Invader, moment: Moment): void {
  const { painter, blend, isCalm, struck } = moment;
  const [breed, at] = [breedOf(world, invader), blendedMiddle(invader, blend)];
  const rgb = struck.has(invader.id) && !isCalm ? WHITE : colourOf(breed, at.y);
  const sprite = portraitOf(breed, frameOf(world, invader), rgb);
  if (breed.giant) drawHull(world, invader, breed.giant, at, moment);
  if (isLeading(world, invader)) painter.blit(LEADER_GLOW, at.x, at.y);
  if (invader.flight === 'diving' && !isCalm) drawAfterglow(painter, sprite, invader, at);
  painter.blit(sprite, at.x, at.y);
  if (invader.warningTicks > 0) drawWarning(world, invader, at, painter);
  if (invader.health < invader.fullHealth) drawHealth(painter, invader, at, breed.boss ? 2 : 1);
}

function frameOf(world: World, invader: Invader): number {
  const { flight, steps, row } = invader;
  const { ticks } = world.wave;
  if (flight !== 'ranked' && !breedOf(world, invader).boss)
    return Math.floor(ticks / DIVE_FLAP_TICKS) % 2;
  return (planOf(world).motion === 'ripple' ? steps : Math.floor(ticks / FLAP_TICKS) + row) % 2;
}

function drawGuarding(world: World, invader: Invader, { painter, blend, isCalm }: Moment): void {
  const guard = guardOf(world, invader);
  if (guard === undefined) return;
  const [at, rgb] = [blendedMiddle(invader, blend), rgbOf(breedOf(world, guard).look.accent)];
  if (guard.parent !== null)
    drawTether(painter, blendedMiddle(guard, blend), at, rgb, isCalm ? 0 : world.tick >> 2);
  painter.blit(bubble(Math.round(invader.width * 0.66))(rgb), at.x, at.y);
}

/** Under each invader that would carry on a set hangs its family's sign. */
function markKin(world: World, { painter, blend, isCalm }: Moment): void {
  const bob = isCalm ? 0 : (world.tick >> 4) % 2;
  for (const cannon of world.cannons) {
    if (cannon.set.shared === null || !isCollecting(world, cannon)) continue;
    const sign = familySign(recordOf(world.content.families, cannon.set.shared));
    for (const kin of kinInReach(world, cannon)) {
      const { x, y } = blendedMiddle(kin, blend);
      painter.blit(CHEVRON_SPRITE, x, y + kin.height / 2 + 3 + bob);
      painter.blit(sign, x, y + kin.height / 2 + 10 + bob);
    }
  }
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

function drawHealth(painter: Painter, invader: Invader, at: Point, thickness: number): void {
  const { width, height, health, fullHealth } = invader;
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
