// The field, from the ground up. The game and its lessons both draw it.
import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import { wrap } from '#engine/maths';
import { glowSprite } from '#stage/particles';
import { memoise } from '#stage/sprite';
import type { Comfort } from '#stage/view';
import { arenaOf } from '../rules/arena';
import { TORCH } from '../rules/crowd';
import type { Player } from '../rules/world';
import type { Take } from './actors';
import { drawLoot, drawShots, drawSpits, drawSurvivor, drawZombies, LANTERN_RANGE } from './actors';
import { drawHazard, drawWarnings } from './dangers';
import type { Effects } from './effects';
import type { Beam } from './light';
import { allRound, outlineOf, shine } from './light';
import { backdropOf, THEMES, torchColour } from './scenery/backdrop';
import type { Theme } from './scenery/theme';

const BLAST_LIGHT = '215,160,70';
const BLAST_LIGHT_TICKS = 12;
const MUZZLE_LIGHT_TICKS = 4;

const moteOf = memoise(({ radius, rgb, opacity }: Theme['air']) =>
  glowSprite(radius, rgb, opacity),
);

export function drawScene(take: Take, effects: Effects, camera: Point, comfort: Comfort): void {
  const { world, painter, blend } = take;
  const sway = comfort.reducedMotion ? 0 : Math.sin((world.tick + blend) / 9);
  painter.setCamera(camera.x, camera.y);
  effects.ground.draw(painter, backdropOf(arenaOf(world))(world.map), camera);
  drawLights(take, effects, comfort);
  drawWarnings(take, 0.5 + sway / 2);
  drawLoot(take, sway * 2);
  effects.debris.draw(painter, blend);
  drawZombies(take, comfort.highContrast);
  drawShots(take);
  effects.drawAbove(painter, blend);
  for (const player of world.players) drawSurvivor(take, player, effects.sinceShot[player.seat]);
  drawHazard(take, comfort.reducedMotion);
  if (!comfort.reducedMotion && !comfort.highContrast) drawAir(take);
  drawSpits(take);
}

function torchOf(player: Player, blend: number): Beam {
  return {
    ...TORCH,
    x: blendX(player, blend),
    y: blendY(player, blend),
    radians: player.aimRadians,
  };
}

function drawLights({ world, painter, blend }: Take, effects: Effects, comfort: Comfort): void {
  const arena = arenaOf(world);
  const light = (beam: Beam, rgb: string, strength: number): void =>
    shine(
      painter,
      beam,
      outlineOf(arena, beam),
      rgb,
      comfort.highContrast ? strength * 0.4 : strength,
    );
  // Where two beams cross they multiply, so each is turned down.
  const share = world.players.length > 1 ? 0.8 : 1;
  for (const player of world.players) {
    const torch = torchOf(player, blend);
    const flash = comfort.reducedMotion
      ? 0
      : Math.max(0, 1 - effects.sinceShot[player.seat] / MUZZLE_LIGHT_TICKS);
    light(torch, torchColour(world.map), share * 0.92);
    light(
      allRound(torch, LANTERN_RANGE * (1 + flash * 0.3)),
      torchColour(world.map),
      share * (0.16 + flash * 0.2),
    );
  }
  const blast = effects.ripples.live.findLast(
    (ripple) => ripple.isBlast && ripple.age < BLAST_LIGHT_TICKS,
  );
  if (blast && !comfort.reducedMotion) {
    light(
      allRound(blast, Math.min(190, blast.radius * 1.4)),
      BLAST_LIGHT,
      1 - blast.age / BLAST_LIGHT_TICKS,
    );
  }
}

/** Each mote's place follows from the tick, so there is nothing to keep or to reset. */
function drawAir({ world, painter, blend }: Take): void {
  const { air } = THEMES[world.map];
  const time = world.tick + blend;
  for (let mote = 0; mote < air.count; mote++) {
    const pace = 0.6 + (mote % 5) * 0.2;
    const x = mote * 373 + time * air.vx * pace + Math.sin(time / 50 + mote) * 14;
    const y = mote * mote * 97 + time * air.vy * pace + Math.cos(time / 70 + mote * 2) * 10;
    painter.blitSmooth(moteOf(air), wrap(x, painter.width), wrap(y, painter.height));
  }
}
