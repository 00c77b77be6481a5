// The field, from the ground up.
import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import { wrap } from '#engine/maths';
import { glowSprite } from '#stage/particles';
import { memoise } from '#stage/sprite';
import type { Comfort } from '#stage/view';
import { arenaOf } from '../rules/arena';
import { windOf } from '../rules/ground';
import type { Beam } from '../rules/torch';
import { torchOf } from '../rules/torch';
import { mapOf } from '../rules/world';
import { drawZombies, THRONG } from './crowd';
import { drawHazard, drawWarnings } from './dangers';
import type { Effects } from './effects';
import { hourOf } from './hours';
import { allRound, glare, outlineOf, shine } from './light';
import { THEMES } from './scenery/backdrop';
import type { Theme } from './scenery/theme';
import { LANTERN_RANGE } from './sight';
import { drawGong, drawSites } from './sites';
import { drawHelpers, drawLoot, drawShots, drawSurvivor } from './survivors';
import type { Take } from './take';
import { drawPools, drawThreats } from './threats';

const BLAST_LIGHT_TICKS = 12;
const MUZZLE_LIGHT_TICKS = 4;
const GALE_MOTES = 110;
const GALE_SPEED = 11;

const moteOf = memoise(({ radius, rgb, opacity }: Theme['air']) =>
  glowSprite(radius, rgb, opacity),
);

export function drawScene(take: Take, effects: Effects, camera: Point, comfort: Comfort): void {
  const { world, painter, blend } = take;
  const sway = comfort.reducedMotion ? 0 : Math.sin((world.tick + blend) / 9);
  painter.setCamera(camera.x, camera.y);
  effects.ground.draw(painter, world, camera);
  drawLights(take, effects, comfort);
  drawWarnings(take, 0.5 + sway / 2);
  drawPools(take);
  drawLoot(take, sway * 2);
  effects.debris.draw(painter, blend);
  drawGong(take, comfort.reducedMotion);
  drawSites(take, comfort.reducedMotion);
  drawZombies(take, comfort.highContrast);
  drawHelpers(take);
  drawShots(take);
  effects.drawAbove(painter, blend);
  for (const player of world.players) drawSurvivor(take, player, effects.sinceShot[player.seat]);
  drawHazard(take, comfort.reducedMotion);
  if (!comfort.reducedMotion && !comfort.highContrast) drawAir(take);
  drawThreats(take);
}

function drawLights({ world, painter, blend }: Take, effects: Effects, comfort: Comfort): void {
  const arena = arenaOf(world);
  const share = (comfort.highContrast ? 0.5 : 1) * (hourOf(world) < 1 ? 1 : 0.3);
  const light = (beam: Beam, strength: number, paint = glare): void =>
    paint(painter, beam, outlineOf(arena, beam), strength * share);
  const isCrowded = world.content.waves.maxAlive > THRONG || world.players.length > 1;
  for (const player of world.players) {
    const torch = { ...torchOf(world, player), x: blendX(player, blend), y: blendY(player, blend) };
    const flash = comfort.reducedMotion
      ? 0
      : Math.max(0, 1 - effects.sinceShot[player.seat] / MUZZLE_LIGHT_TICKS);
    if (torch.range > 0) light(torch, 1, isCrowded ? glare : shine);
    light(allRound(torch, LANTERN_RANGE * (1 + flash * 0.3)), 0.3 + flash * 0.25);
  }
  const flare = world.flares.at(-1);
  if (flare) light(allRound(flare, Math.min(150, flare.radius)), 0.8);
  const blast = effects.ripples.live.findLast(
    (ripple) => ripple.isBlast && ripple.age < BLAST_LIGHT_TICKS,
  );
  if (blast && !comfort.reducedMotion)
    light(allRound(blast, Math.min(170, blast.radius * 1.4)), 1 - blast.age / BLAST_LIGHT_TICKS);
}

/** Each mote's place follows from the tick, so there is nothing to keep or to reset. */
function drawAir({ world, painter, blend }: Take): void {
  const { air } = THEMES[mapOf(world).theme];
  const [time, wind] = [world.tick + blend, windOf(world)];
  for (let mote = 0; mote < (wind === 0 ? air.count : GALE_MOTES); mote++) {
    const pace = 0.6 + (mote % 5) * 0.2;
    const x =
      mote * 373 + time * (air.vx + wind * GALE_SPEED) * pace + Math.sin(time / 50 + mote) * 14;
    const y = mote * mote * 97 + time * air.vy * pace + Math.cos(time / 70 + mote * 2) * 10;
    painter.blitSmooth(moteOf(air), wrap(x, painter.width), wrap(y, painter.height));
  }
}
