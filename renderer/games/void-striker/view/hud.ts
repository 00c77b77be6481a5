import { grown } from '#engine/boxes';
import { FONTS } from '#stage/fonts';
import { drawBar, fillBox } from '#stage/overlays';
import type { Painter, TextStyle } from '#stage/painter';
import { oval, polyline } from '#stage/shapes';
import { furyOf } from '../rules/boss';
import { bountyShare } from '../rules/bounty';
import { hunterName } from '../rules/hunter-attacks';
import { sectorOf } from '../rules/route';
import { multiplierOf } from '../rules/score';
import type { Target, World } from '../rules/world';
import { FIELD } from '../rules/world';
import { GOLD, SHADE } from './art/colours';
import { hunterPalette } from './art/hunters';

export const INSET = 18;
const RIGHT = FIELD.width - INSET;

export function caption(scale: number, align: CanvasTextAlign = 'left'): TextStyle {
  return { font: FONTS.uiBold, size: 13 * scale, colour: '#9fc4ee', align, outline: SHADE };
}

export function figure(size: number, align: CanvasTextAlign = 'left', colour = '#fff'): TextStyle {
  return { font: FONTS.neon, size, colour, align, outline: SHADE };
}

type Bar = [x: number, y: number, width: number, height: number];

export function drawMeter(
  painter: Painter,
  [x, y, width, height]: Bar,
  share: number,
  fill: string,
): void {
  fillBox(painter, grown({ x, y, width, height }, 1), SHADE);
  drawBar(painter, { x, y, width, height }, Math.min(1, share), fill, 'rgba(255,255,255,.16)');
}

/** The top corners. The shell puts the scene button and the lesson badges between them. */
export function drawHud(painter: Painter, world: World, scale: number): void {
  const { content, hunter, boss, kills, wave } = world;
  drawScore(painter, world, scale);
  drawBounty(painter, world, scale);
  [['KILLS', kills] as const, ['WAVE', Math.max(1, wave.number)] as const].forEach(
    ([name, value], column) => {
      const x = RIGHT - column * (kills > 999 ? 108 : 92) * scale;
      painter.text(name, x, 8 + 11 * scale, caption(scale, 'right'));
      painter.text(`${value}`, x, 8 + 32 * scale, figure(24 * scale, 'right'));
    },
  );
  if (hunter) {
    const bar = {
      name: hunterName(content, hunter.tier),
      colour: `rgb(${hunterPalette(hunter.tier).neon})`,
      notches: 10,
    };
    drawBossBar(painter, hunter, bar, scale);
  } else if (boss) {
    const record = content.bosses[boss.kind];
    const { look, phases } = record;
    const fury = furyOf(boss, record);
    const name = fury > 1 ? `${record.name} · Fury ×${fury.toFixed(1)}` : record.name;
    drawBossBar(painter, boss, { name, colour: look.colour, notches: phases.length }, scale);
  } else if (sectorOf(world).boss !== undefined && world.wonAt === null)
    drawProgress(painter, world, scale);
}

function drawScore(painter: Painter, world: World, scale: number): void {
  painter.text('SCORE', INSET, 8 + 11 * scale, caption(scale));
  painter.text(world.score.toLocaleString('en-US'), INSET, 8 + 32 * scale, figure(24 * scale));
  const [multiplier, rule] = [multiplierOf(world), world.content.multiplier];
  if (multiplier === 1 && (rule.kind === 'kills' || world.streak === 0)) return;
  const y = 8 + 58 * scale;
  const share =
    rule.kind === 'kills'
      ? world.streakTicks / rule.lapseTicks
      : world.streak / (rule.perStep * (rule.max - 1) || 1);
  painter.text(`×${multiplier}`, INSET, y, figure(18 * scale, 'left', `rgb(${GOLD})`));
  drawMeter(
    painter,
    [INSET + 52 * scale, y - 2 * scale, 90 * scale, 5 * scale],
    share,
    `rgb(${GOLD})`,
  );
}

function drawBounty(painter: Painter, world: World, scale: number): void {
  if (world.bounty === 0) return;
  const words = `BOUNTY +${Math.round(bountyShare(world, 'worth') * 100)}%`;
  painter.text(words, INSET, 8 + 79 * scale, { ...caption(scale), colour: '#ff9db0' });
}

function drawBossBar(
  painter: Painter,
  { health, fullHealth }: Target,
  { name, colour, notches }: { name: string; colour: string; notches: number },
  scale: number,
): void {
  const [width, y] = [170, 8 + 60 * scale];
  painter.text(name.toUpperCase(), RIGHT, y, figure(14 * scale, 'right', '#ffe6ee'));
  const bar: Bar = [RIGHT - width, y + 11 * scale, width, 9];
  drawMeter(painter, bar, health / fullHealth, colour);
  for (let notch = 1; notch < notches; notch++) {
    fillBox(
      painter,
      { x: bar[0] + (notch * width) / notches - 1, y: bar[1], width: 2, height: bar[3] },
      SHADE,
    );
  }
}

/** A bead for each of the sector's waves, and a larger one for its boss. */
function drawProgress(painter: Painter, world: World, scale: number): void {
  const { name, waves } = sectorOf(world);
  const y = 8 + 58 * scale;
  const { length } = world.content.route;
  const place = length > 1 ? ` · ${world.route.stage}/${length}` : '';
  painter.text(name.toUpperCase() + place, RIGHT, y, caption(scale, 'right'));
  const [gap, row] = [17, y + 10 + 6 * scale];
  const left = RIGHT - 5 - waves.length * gap;
  painter.vector((context) => {
    polyline(context, 'rgba(159,196,238,.4)', 1, [left, row, RIGHT - 5, row]);
    for (let step = 0; step <= waves.length; step++) {
      const colour = step === waves.length ? '#ff4664' : '#9fc4ee';
      const fill = step <= world.wave.step ? colour : '#0a0820';
      oval(context, fill, [left + step * gap, row, step === waves.length ? 5 : 3], {
        colour,
        width: 1.3,
      });
    }
  });
}
