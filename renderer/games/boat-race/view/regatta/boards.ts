// What is shown between a regatta's races.
import { TICKS_PER_SECOND } from '#formats/limits';
import { veil } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { slab } from '#stage/shapes';
import { sprite } from '#stage/sprite-making';
import { derived } from '../../rules/derived';
import type { Course } from '../../rules/knobs/course';
import { leaderboard, pointsByRace, pointsOf } from '../../rules/regatta';
import { nameOf } from '../../rules/wording';
import type { Regatta, World } from '../../rules/world';
import { captainOf, courseOf, isPlayer, lapsOf, raceClock } from '../../rules/world';
import { SCREEN } from '../camera';
import { paintOverview } from '../chart/overview';
import { cameo } from '../hud/cameo';
import { paintPlaque, Panel, plaque } from '../hud/panel';
import { CREAM, GOLD, GOOD } from '../palette';

const MAP = { width: 600, height: 370 };
const FADE_TICKS = 24;
const BOARD = plaque(820, 560, 24);
const ROW_HEIGHT = 68;

const chartOf = derived((course: Course) =>
  sprite(MAP.width + 30, MAP.height + 34, (context) => {
    paintPlaque(context, MAP.width + 16, MAP.height + 16, 18);
    context.beginPath();
    context.roundRect(-MAP.width / 2, -MAP.height / 2, MAP.width, MAP.height, 12);
    context.clip();
    paintOverview(context, course, MAP);
  }),
);

/** It covers the screen before a countdown, while the new course's tiles are baked behind it. */
export function drawBriefing(painter: Painter, world: World, regatta: Regatta): void {
  const ticksLeft = -raceClock(world) - world.content.race.countdownSeconds * TICKS_PER_SECOND;
  const rules = world.content.regatta;
  if (ticksLeft <= 0 || !rules) return;
  const [course, race] = [courseOf(world), regatta.results.length + 1];
  const worth = rules.finalePoints > 1 ? ` · points × ${rules.finalePoints}` : '';
  const heading = race === rules.races ? `The finale${worth}` : `Race ${race} of ${rules.races}`;
  const panel = new Panel(painter, { x: SCREEN.width / 2, y: 0 }, 1);
  painter.faded(ticksLeft / FADE_TICKS, () => {
    veil(painter, '#0d2342');
    panel.text(`${heading} · ${lapsOf(world)} laps`, 0, 98, 28, CREAM);
    panel.text(course.name, 0, 148, 56, GOLD);
    panel.blit(chartOf(course), 0, 386);
    panel.text(course.blurb ?? '', 0, 614, 28, CREAM);
  });
}

export function drawStandings(painter: Painter, world: World, { stage, results }: Regatta): void {
  const races = world.content.regatta?.races ?? results.length;
  const panel = new Panel(painter, { x: SCREEN.width / 2, y: 350 }, 1);
  const columnOf = (race: number): number => -60 + ((race * 320) / Math.max(4, races - 1)) * 0.95;
  veil(painter, 'rgba(8,22,46,0.55)');
  // The cards that follow take the board's place.
  if (stage !== 'standings') return;
  panel.blit(BOARD, 0, 0);
  panel.text(
    results.length < races ? `After race ${results.length} of ${races}` : 'Final standings',
    0,
    -238,
    38,
    GOLD,
  );
  for (let race = 0; race < races; race++)
    panel.text(`R${race + 1}`, columnOf(race), -186, 20, '#9fc0e0');
  panel.text('Points', 372, -186, 20, '#9fc0e0', 'right');
  leaderboard(world).forEach((boat, place) => {
    const y = -134 + place * ROW_HEIGHT;
    const isOwn = isPlayer(world, boat);
    if (isOwn)
      panel.vector((context) => slab(context, 'rgba(255,216,77,0.2)', [-392, y - 31, 784, 62, 14]));
    panel.text(String(place + 1), -360, y, 32, place === 0 ? GOLD : CREAM);
    panel.blit(cameo(captainOf(world, boat), 56), -300, y);
    const name = isOwn && world.players === 1 ? 'You' : nameOf(world, boat);
    panel.text(name, -258, y, Math.min(28, 300 / name.length), isOwn ? GOLD : CREAM, 'left');
    pointsByRace(world, boat.seat).forEach((points, race) => {
      const isLatest = race === results.length - 1;
      panel.text(
        isLatest ? `+${points}` : String(points),
        columnOf(race),
        y,
        26,
        isLatest ? GOOD : CREAM,
      );
    });
    panel.text(String(pointsOf(world, boat.seat)), 372, y, 36, GOLD, 'right');
  });
}
