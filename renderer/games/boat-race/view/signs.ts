// What can be read off a boat at a glance, since a helmsman has no time to look at the corners.
import { grown, holds } from '#engine/boxes';
import type { Box } from '#engine/geometry';
import { luckAt } from '#engine/noise';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { fillPath, oval, slab, strokePath, strokeWith, trace } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { reachOf } from '../rules/hull';
import { racecraftOf } from '../rules/piloting/rivals';
import { driftStage } from '../rules/skills/drift';
import { trimError } from '../rules/skills/power';
import type { Boat, World } from '../rules/world';
import { isPlayer, raceClock } from '../rules/world';
import { screenPlace } from './boat-art';
import { CHARGE_COLOURS, CREAM, GOLD, NAVY, RED } from './palette';

const GAUGE_BELOW = 62;
const WARM = 0.5;
const MISTAKE_SIGNS = { dozes: 'z z z', 'runs-wide': 'Whoa!', 'flat-out': '' };

/** Lines that stream past a player in a slipstream, or astern of any boat in a burst. */
export function drawRush(painter: Painter, world: World, view: Box, blend: number): void {
  for (const boat of world.boats) {
    const rush = Math.min(1, (isPlayer(world, boat) ? boat.draft * 0.7 : 0) + boat.burst * 0.6);
    if (rush < 0.2 || boat.finishTicks !== null || !holds(grown(view, 90), boat)) continue;
    const { x, y } = screenPlace(painter, boat, blend);
    painter.vector((context) => {
      context.translate(x, y);
      context.rotate(boat.heading);
      context.beginPath();
      for (let line = 0; line < 6; line++) {
        const age = ((world.tick + blend) / 16 + luckAt(line, boat.seat, 1)) % 1;
        const abeam = (line % 2 ? 1 : -1) * (boat.hull.radius + 8 + (line >> 1) * 8);
        const ahead = reachOf(boat) + 30 - age * 150;
        trace(context, [ahead, abeam, ahead - Math.sin(age * Math.PI) * 52, abeam]);
      }
      strokeWith(context, `rgba(225,252,255,${rush * 0.9})`, 2.4);
    });
  }
}

export function drawMistakes(painter: Painter, world: World, blend: number): void {
  for (const boat of world.boats) {
    const habit =
      boat.finishTicks === null &&
      boat.intent.mistakeTicks > 0 &&
      racecraftOf(world, boat).mistake?.habit;
    if (!habit) continue;
    const { x, y } = screenPlace(painter, boat, blend);
    painter.text(MISTAKE_SIGNS[habit], x + 26, y - 30, {
      font: FONTS.chart,
      size: 20,
      colour: CREAM,
      outline: NAVY,
    });
  }
}

/** Under a player's boat: her drift's charge, or else her engine's heat or the way to trim. */
export function drawGauge(painter: Painter, world: World, boat: Boat, blend: number): void {
  if (boat.finishTicks !== null || raceClock(world) <= 0) return;
  const { x, y } = screenPlace(painter, boat, blend);
  const error = trimError(world, boat);
  painter.vector((context) => {
    context.translate(x, y + GAUGE_BELOW);
    if (boat.drift.side !== 0) paintCharge(context, world, boat);
    else if (boat.heat > WARM) paintHeat(context, boat.heat);
    else if (Math.abs(error) > 0.04) paintTrim(context, error);
  });
}

function paintCharge(context: Context, world: World, boat: Boat): void {
  const stages = world.content.skills.drift?.stages ?? [];
  const reached = driftStage(world, boat);
  slab(context, NAVY, [-stages.length * 13 - 3, -8, stages.length * 26 + 6, 16, 8]);
  stages.forEach(({ radians }, stage) => {
    const from = stage === 0 ? 0 : stages[stage - 1].radians;
    const share =
      stage < reached ? 1 : (boat.drift.radians - from) / Math.max(0.01, radians - from);
    if (share <= 0) return;
    const colour = stage < reached ? CHARGE_COLOURS[stage] : 'rgba(255,255,255,0.55)';
    slab(context, colour, [
      (stage - stages.length / 2) * 26 + 1,
      -4.5,
      24 * Math.min(1, share),
      9,
      4,
    ]);
  });
}

/** A thermometer. */
function paintHeat(context: Context, heat: number): void {
  const colour = heat > 0.8 ? RED : GOLD;
  strokePath(context, CREAM, 14, 'M-26 0 H32');
  oval(context, CREAM, [-30, 0, 11]);
  strokePath(context, NAVY, 10, 'M-26 0 H32');
  strokePath(context, colour, 7, `M-26 0 h${58 * heat}`);
  oval(context, colour, [-30, 0, 8]);
}

/** A sail, and which way to move the lever. */
function paintTrim(context: Context, error: number): void {
  slab(context, NAVY, [-25, -14, 50, 28, 9]);
  fillPath(context, CREAM, 'M-17 9 V-11 Q-4 -3 -2 9 Z');
  context.scale(1, Math.sign(error));
  fillPath(context, GOLD, 'M7 -9 h8 v7 h6 L11 10 L1 -2 h6 Z');
}
