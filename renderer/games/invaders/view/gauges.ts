// What hangs under each cannon, because that is where its player is looking.
import { clamp } from '#engine/maths';
import { drawBar, fillBox } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { armamentOf, lureOf, pillarOf, ventPower } from '../rules/gun';
import { extraOf, recordOf } from '../rules/lookups';
import { isStanding } from '../rules/pieces';
import type { Cannon, World } from '../rules/world';
import { GOLD, PLAYER_TINTS, RED, rgbOf } from './colours';
import { familySign, powerSign } from './sprites';

const TRACK = 'rgba(255,255,255,0.22)';
const HEAT_WIDTH = 44;
const SIGN_PITCH = 9;
/** The width that one cannon's gauges need. */
const ROOM = 54;

/** Under the cannon, but inside the field, and clear of a partner's gauges. */
function placeFor({ cannons, field }: World, cannon: Cannon, x: number): number {
  const partner = cannons.find((other) => other !== cannon && isStanding(other));
  const inside = (at: number, room: number): number => clamp(at, room, field.width - room);
  if (partner === undefined) return inside(x, ROOM / 2);
  const gap = cannon.x - partner.x;
  const side = Math.sign(gap) || cannon.player - partner.player;
  if (Math.abs(gap) < ROOM) return inside(x - gap / 2, ROOM) + (side * ROOM) / 2;
  return inside(x, ROOM / 2);
}

export function drawGauges(painter: Painter, world: World, cannon: Cannon, cannonX: number): void {
  const { field } = world;
  const x = placeFor(world, cannon, cannonX);
  const hasSets = extraOf(world, 'sets') !== undefined;
  if (extraOf(world, 'overdrive')) drawOverdrive(painter, world, cannon, x);
  else if (cannon.heat > 0)
    drawBar(
      painter,
      { x: cannonX - 9, y: field.ground + (hasSets ? 3 : 8), width: 18, height: 2 },
      cannon.heat,
      heatInk(cannon),
      TRACK,
    );
  const lure = lureOf(world, cannon);
  if (lure > 0) drawSights(painter, cannon, cannonX, lure / (1 + lure));
  if (hasSets && !world.bonusRound) drawSet(painter, world, cannon, x);
}

/** The invaders' sights close in on a hot gun, as more of their bombs are aimed at it. */
function drawSights(
  painter: Painter,
  { y, width, height }: Cannon,
  x: number,
  aimed: number,
): void {
  const reach = Math.round(width / 2 + 13 - 8 * aimed);
  const ink = `rgba(${RED},${0.45 + 0.55 * aimed})`;
  for (const side of [-1, 1]) {
    const edge = x + side * reach - 0.5;
    fillBox(painter, { x: edge, y, width: 1, height }, ink);
    for (const end of [y, y + height - 1])
      fillBox(painter, { x: edge + (side < 0 ? 1 : -2), y: end, width: 2, height: 1 }, ink);
  }
}

function heatInk({ heat, isJammed }: Cannon): string {
  return `hsl(${isJammed ? 0 : 130 * (1 - heat)} 100% 62%)`;
}

/** The bar steps up where shots turn hot, and again where the gun can vent. */
function drawOverdrive(painter: Painter, world: World, cannon: Cannon, middle: number): void {
  const { hotFrom = 0, ventFrom = 0 } = world.content.overdrive ?? {};
  const [left, foot] = [middle - HEAT_WIDTH / 2, world.field.ground + 7];
  painter.vector((context) => {
    for (let along = 0; along < HEAT_WIDTH; along += 2) {
      const heat = along / HEAT_WIDTH;
      const height = 2 + Number(heat >= hotFrom) + 2 * Number(heat >= ventFrom);
      context.fillStyle = heat < cannon.heat ? heatInk({ ...cannon, heat }) : TRACK;
      context.fillRect(left + along, foot - height, 1.5, height);
    }
  });
  if (ventPower(world, cannon) === 0) return;
  const { x, y, width } = pillarOf(world, cannon);
  const rgb = PLAYER_TINTS[cannon.player].body;
  fillBox(painter, { x, y, width, height: cannon.y - y }, `rgba(${rgb},0.07)`);
  for (const edge of [x, x + width - 0.5])
    fillBox(painter, { x: edge, y, width: 0.5, height: cannon.y - y }, `rgba(${rgb},0.3)`);
}

/** The signs still needed are faint, and lead to the weapon that they earn. */
function drawSet(painter: Painter, world: World, cannon: Cannon, middle: number): void {
  const { content, field, feverTicks } = world;
  const { size = 0, feverTicks: fullFever = 1 } = content.sets ?? {};
  const [y, armament] = [field.ground + 12, armamentOf(world, cannon)];
  const left = middle - (size * SIGN_PITCH) / 2;
  if (armament !== null) {
    const { sign, colour } = recordOf(content.powers, armament);
    const share =
      feverTicks > 0 ? feverTicks / fullFever : cannon.weaponTicks / cannon.weaponFullTicks;
    painter.blit(powerSign(sign), left, y);
    const bar = { x: left + 6, y: y - 2, width: size * SIGN_PITCH - 2, height: 4 };
    drawBar(painter, bar, share, `rgb(${feverTicks > 0 ? GOLD : rgbOf(colour)})`, TRACK);
    return;
  }
  const family =
    cannon.set.shared === null ? undefined : recordOf(content.families, cannon.set.shared);
  for (let slot = 0; slot < size; slot++) {
    const x = left + slot * SIGN_PITCH;
    if (family)
      painter.faded(slot < cannon.set.kills ? 1 : 0.25, () =>
        painter.blit(familySign(family), x, y),
      );
    else fillBox(painter, { x: x - 1.5, y: y - 1.5, width: 3, height: 3 }, TRACK);
  }
  if (family)
    painter.blit(
      powerSign(recordOf(content.powers, family.power).sign),
      left + size * SIGN_PITCH + 1,
      y,
    );
}
