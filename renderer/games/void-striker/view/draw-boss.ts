import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import { PI } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import type { Painter } from '#stage/painter';
import { glowSprite } from '#stage/particles';
import { line, ring } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import { isGuarded, pathAt } from '../rules/boss';
import type { BossRecord, PartRecord } from '../rules/schema/bosses';
import type { Boss, Disc, Part, World } from '../rules/world';
import { BOSS_DESIGNS, bossSprite, partSprite } from './art/bosses';
import { rgbOf } from './art/colours';
import { aimOf, drawGunGlow, drawWear } from './draw-foes';
import { drawTurned } from './draw-hunter';

const coreGlow = memoise((colour: string) => glowSprite(56, rgbOf(colour)));

const headingAt = (record: BossRecord, ticks: number): number =>
  angleTo(pathAt(record, ticks), pathAt(record, ticks + 1));

/** A wheel turns, a serpent looks where it is going, and the rest face down the field. */
export function bossFacing(record: BossRecord, pathTicks: number): number | null {
  if (BOSS_DESIGNS[record.look.art].spokes) return -pathTicks * (record.spinRadians || 0.005);
  return record.parts.some(({ lagTicks }) => lagTicks > 0) ? headingAt(record, pathTicks) : null;
}

function partFacing(world: World, boss: Boss, part: Part, { art, lagTicks }: PartRecord): number {
  if (art === 'turret' || art === 'prism') return aimOf(world, part);
  if (art === 'emitter') return world.tick * 0.03;
  if (lagTicks > 0) return headingAt(world.content.bosses[boss.kind], boss.pathTicks - lagTicks);
  return art === 'plate' ? angleTo(boss, part) : PI / 2;
}

/** `heat` runs from 0 to 1 with the damage that it is taking. */
export function drawBoss(painter: Painter, world: World, blend: number, heat: number): void {
  const { boss } = world;
  if (boss === null) return;
  const record = world.content.bosses[boss.kind];
  const placeOf = (body: Disc): Point => ({ x: blendX(body, blend), y: blendY(body, blend) });
  const at = placeOf(boss);
  drawLinks(painter, boss, record, placeOf);
  const facing = bossFacing(record, boss.pathTicks);
  if (facing === null) painter.blit(bossSprite(record), at.x, at.y, PI / 2);
  else drawTurned(painter, bossSprite(record), at, facing);
  const power = 0.3 + heat * 0.45 + boss.phase * 0.1;
  painter.glowing(() =>
    painter.faded(power, () => painter.blit(coreGlow(record.look.colour), at.x, at.y)),
  );
  for (const gun of boss.guns) drawGunGlow(painter, gun, at);
  if (isGuarded(boss) && record.guard > 0) {
    painter.vector((context) => {
      context.setLineDash([16, 7]);
      context.lineDashOffset = world.tick / 2;
      ring(context, `rgba(220,226,255,${0.45 + heat * 0.5})`, 2.5, [at.x, at.y, boss.radius + 5]);
    });
  }
  boss.parts.forEach((part, index) => {
    if (part.gone) return;
    const [plan, place] = [record.parts[index], placeOf(part)];
    painter.blit(partSprite(record, plan), place.x, place.y, partFacing(world, boss, part, plan));
    drawWear(painter, world, part, place);
    if (plan.gun) drawGunGlow(painter, part, place);
  });
}

/** Parts hang from the core by beams of force, and a tail's from each other. */
function drawLinks(
  painter: Painter,
  boss: Boss,
  record: BossRecord,
  placeOf: (body: Disc) => Point,
): void {
  const whole = boss.parts
    .map((part, index) => ({ part, lag: record.parts[index].lagTicks }))
    .filter(({ part }) => !part.gone)
    .sort((a, b) => a.lag - b.lag);
  const rgb = rgbOf(record.look.colour);
  painter.vector((context) => {
    whole.forEach(({ part, lag }, index) => {
      const ends = [placeOf(lag > 0 && index > 0 ? whole[index - 1].part : boss), placeOf(part)];
      line(context, `rgba(${rgb},.2)`, 7, ends);
      line(context, `rgba(${rgb},.7)`, 1.5, ends);
    });
  });
}
