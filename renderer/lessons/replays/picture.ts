import { blendX, blendY } from '#engine/body';
import type { Point } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import { fillBox } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { fillWith } from '#stage/shapes';
import { sketch } from '#stage/xray';
import { drawPane, drawSky, FIGURES, globe, HEADING, rocket, TINT } from '../art';
import type { Chase } from './comet-catch';
import { FIELD, RUN_TICKS } from './comet-catch';
import type { Studio } from './studio';
import { SMUDGE } from './studio';

export const LIVE_CORNER: Point = { x: 16, y: 16 };
const REPLAY_CORNER: Point = { x: 488, y: 16 };
const TAPE = { x: 96, y: 408, width: 828, rowHeight: 26 };
const COMET = globe(13, TINT.green);
const TRAIL_TICKS = 240;

const ROWS: { name: string; isHeld: (input: PlayerInput) => boolean }[] = [
  { name: 'left', isHeld: ({ moveX }) => moveX < 0 },
  { name: 'right', isHeld: ({ moveX }) => moveX > 0 },
  { name: 'up', isHeld: ({ moveY }) => moveY < 0 },
  { name: 'down', isHeld: ({ moveY }) => moveY > 0 },
];

export function drawStudio(painter: Painter, studio: Studio, blend: number): void {
  const { live, livePath, replay, replayPath, isFaithful } = studio;
  const replayTint = isFaithful ? TINT.blue : TINT.pink;
  drawSky(painter);
  painter.setCamera(-LIVE_CORNER.x, -LIVE_CORNER.y);
  drawChase(painter, 'The run', TINT.gold, live.state, livePath, live.isOver ? 1 : blend);
  painter.setCamera(-REPLAY_CORNER.x, -REPLAY_CORNER.y);
  const title = isFaithful ? 'Its replay' : 'Its replay has strayed';
  drawChase(painter, title, replayTint, replay.state, replayPath, replay.isOver ? 1 : blend);
  painter.setCamera(0, 0);
  drawTape(painter, studio);
  drawHead(painter, live.state.tick, TINT.gold);
  drawHead(painter, replay.state.tick, replayTint);
}

function drawChase(
  painter: Painter,
  title: string,
  tint: string,
  { ship, comet, caught }: Chase,
  path: Point[],
  blend: number,
): void {
  drawPane(painter, { x: 0, y: 0, ...FIELD }, tint);
  const trail = path.slice(-TRAIL_TICKS);
  sketch(
    painter,
    `rgba(${tint},0.55)`,
    (pen) => trail.slice(1).forEach((point, last) => pen.line(trail[last], point)),
    3,
  );
  painter.blit(COMET, comet.x, comet.y);
  const heading = Math.atan2(ship.vy, ship.vx);
  painter.blit(rocket(tint), blendX(ship, blend), blendY(ship, blend), heading);
  painter.text(title, 18, 26, { ...HEADING, colour: `rgb(${tint})` });
  painter.text(`${caught} caught`, FIELD.width - 18, 26, { ...FIGURES, align: 'right' });
}

function tapeX(tick: number): number {
  return TAPE.x + (tick / RUN_TICKS) * TAPE.width;
}

function drawTape(painter: Painter, { replay: { tape }, tampering }: Studio): void {
  drawPane(painter, { x: 16, y: 372, width: 928, height: 152 }, TINT.green);
  painter.text('The tape', 34, 392, { ...HEADING, size: 20, colour: `rgb(${TINT.green})` });
  const inputs = Array.from({ length: tape.ticks }, (_, tick) => tape.read(tick)[0]);
  ROWS.forEach(({ name, isHeld }, row) => {
    const y = TAPE.y + row * TAPE.rowHeight;
    painter.text(name, 34, y + 11, { ...FIGURES, size: 16 });
    fillBox(painter, { ...TAPE, y, height: 20 }, 'rgba(255,255,255,0.07)');
    painter.vector((context) => {
      context.beginPath();
      inputs.forEach((input, tick) => isHeld(input) && context.rect(tapeX(tick), y, 1, 20));
      fillWith(context, `rgb(${TINT.green})`);
    });
  });
  if (!tampering.isSmudged) return;
  const width = tapeX(SMUDGE.ticks) - TAPE.x;
  const smudge = { x: tapeX(SMUDGE.fromTick), y: TAPE.y, width, height: 98 };
  fillBox(painter, smudge, `rgba(${TINT.pink},0.55)`);
}

function drawHead(painter: Painter, tick: number, tint: string): void {
  fillBox(painter, { x: tapeX(tick) - 1, y: TAPE.y - 6, width: 3, height: 110 }, `rgb(${tint})`);
}
