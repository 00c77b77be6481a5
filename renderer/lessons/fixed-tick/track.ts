import { TICKS_PER_SECOND } from '#formats/limits';
import { lerp } from '#engine/maths';
import { fillBox } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { drawPane, drawSky, FIGURES, HEADING, rocket, SIZE, TINT } from '../art';
import type { Race, Racer } from './race';
import { RACE_TICKS, STRIP_MS } from './race';

const LANES = [
  { name: 'A tick every frame', tint: TINT.pink },
  { name: 'Skip early frames', tint: TINT.blue },
  { name: 'Tick by the clock', tint: TINT.gold },
];
const [START_X, FINISH_X] = [90, 880];
const [LANE_TOP, LANE_HEIGHT, LANE_GAP] = [16, 150, 10];

const FINISH_LINE: Sprite = {
  width: 18,
  height: 54,
  paint(context) {
    context.fillStyle = '#e8ecff';
    for (let square = 0; square < 27; square += 2) {
      context.fillRect((square % 3) * 6 - 9, Math.floor(square / 3) * 6 - 27, 6, 6);
    }
  },
};

export function drawRace(painter: Painter, race: Race): void {
  drawSky(painter);
  race.racers.forEach((racer, lane) => {
    const top = LANE_TOP + lane * (LANE_HEIGHT + LANE_GAP);
    const { name, tint } = LANES[lane];
    drawPane(painter, { x: 16, y: top, width: SIZE.width - 32, height: LANE_HEIGHT }, tint);
    painter.text(name, 36, top + 26, { ...HEADING, colour: `rgb(${tint})` });
    painter.text(verdict(race, racer), 924, top + 26, { ...FIGURES, align: 'right' });
    drawRunner(painter, racer, top + 76, tint);
    drawFrames(painter, racer, top + 138, tint);
  });
  const key = `Under each track, the first ${STRIP_MS} ms: a dash is a frame, a block is a tick.`;
  painter.text(key, SIZE.width / 2, 513, { ...FIGURES, align: 'center' });
}

function verdict(race: Race, racer: Racer): string {
  const rate = race.ticksPerSecond(racer);
  const error = rate / TICKS_PER_SECOND - 1;
  const opinion = Math.abs(error) < 0.03 ? 'just right' : error > 0 ? 'too fast' : 'too slow';
  const time = racer.finishMs === null ? '' : `${(racer.finishMs / 1000).toFixed(1)} s · `;
  return race.nowMs < STRIP_MS ? '' : `${time}${rate} ticks a second · ${opinion}`;
}

function drawRunner(painter: Painter, { ticks }: Racer, y: number, tint: string): void {
  const x = lerp(START_X, FINISH_X, Math.min(1, ticks / RACE_TICKS));
  const rail = { x: START_X, y: y - 1, width: FINISH_X - START_X, height: 2 };
  fillBox(painter, rail, 'rgba(255,255,255,0.16)');
  fillBox(painter, { ...rail, y: y - 7, width: x - START_X, height: 14 }, `rgba(${tint},0.16)`);
  fillBox(painter, { ...rail, width: x - START_X }, `rgb(${tint})`);
  painter.blit(FINISH_LINE, FINISH_X + 36, y);
  painter.blit(rocket(tint), x, y);
}

function drawFrames(painter: Painter, { frames }: Racer, y: number, tint: string): void {
  painter.vector((context) => {
    for (const { atMs, ticks } of frames) {
      const x = lerp(START_X, FINISH_X, atMs / STRIP_MS) - 4;
      context.fillStyle = '#e8ecff';
      context.fillRect(x, y, 8, 2);
      context.fillStyle = `rgb(${tint})`;
      const pitch = Math.min(11, 33 / ticks);
      for (let tick = 1; tick <= ticks; tick++) context.fillRect(x, y - tick * pitch, 8, pitch - 2);
    }
  });
}
