// The fork after a zone: its grade, and a gate for each way on.
import { middleOf } from '#engine/boxes';
import { drawBar, fillBox } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { slab } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import { resized, sprite } from '#stage/sprite-making';
import type { Route } from '../rules/content';
import { recordOf, zoneOf } from '../rules/lookups';
import { gateOverhead, GRADING_TICKS } from '../rules/route';
import type { SkyName } from '../rules/schema/looks';
import type { Fork, Gate, World } from '../rules/world';
import { PADLOCK } from './art/props';
import { CYAN, GOLD, GREEN, MIST, ORANGE, RED, WHITE } from './colours';
import { LETTER_PITCH, write } from './font';
import { phosphor, tint } from './pixels';
import { SKY_PAINTERS } from './skies/index';
import { CHEVRON_SPRITE } from './sprites';

const PICTURE_HEIGHT = 50;
/** A gate's picture is its zone's sky, painted this tall and then shrunk. */
const SKY_HEIGHT = 190;
const FADE_TICKS = 30;
const BRANCH_INKS = [CYAN, ORANGE, RED];
const LOCK = resized(phosphor(PADLOCK, tint(GOLD), 0.5), 2);

const pictureOf = memoise((sky: SkyName) =>
  memoise((width: number) =>
    sprite(width, PICTURE_HEIGHT, (context) => {
      const zoom = PICTURE_HEIGHT / SKY_HEIGHT;
      context.translate(-width / 2, -PICTURE_HEIGHT / 2);
      context.scale(zoom, zoom);
      context.filter = 'brightness(1.5)';
      SKY_PAINTERS[sky](context, { width: width / zoom, height: SKY_HEIGHT }, SKY_HEIGHT);
    }),
  ),
);

export function drawFork(painter: Painter, world: World, fork: Fork): void {
  const { route } = world.content;
  if (route === undefined) return;
  drawGrade(painter, world, route, fork);
  painter.faded(1 + (fork.ticks - GRADING_TICKS) / FADE_TICKS, () => {
    for (const gate of fork.gates) drawGate(painter, world, route, gate);
    const { x, y, width, height } = gateOverhead(world, fork);
    const left =
      1 - Math.max(0, fork.ticks - GRADING_TICKS) / (route.choosingTicks - GRADING_TICKS);
    drawBar(
      painter,
      { x, y: y + height + 4, width, height: 2 },
      left,
      `rgb(${WHITE})`,
      'rgba(255,255,255,0.2)',
    );
    for (const down of [12, 17]) painter.blit(CHEVRON_SPRITE, x + width / 2, y + height + down);
  });
}

function drawGrade(
  painter: Painter,
  world: World,
  { grades }: Route,
  { gates, ticks }: Fork,
): void {
  const [x, y] = [world.field.width / 2, gates[0].y - 58];
  const earned = world.journey.grades[world.journey.grades.length - 1];
  write(painter, `${zoneOf(world).name} clear`, { x, y }, { rgb: GREEN, anchor: 0.5 });
  // The ladder of grades lights up, one at a time, as far as the one that was earned.
  const reached = Math.min(earned, Math.floor(ticks / 20));
  grades.forEach(({ name }, place) => {
    const size = place === reached ? 5 : 2;
    const at = { x: x + (place - (grades.length - 1) / 2) * 36, y: y + 32 - 3.5 * size };
    const lettering = { rgb: place === reached ? GOLD : MIST, size, anchor: 0.5 };
    painter.faded(place === reached ? 1 : 0.35, () =>
      write(painter, name.slice(0, 1), at, lettering),
    );
  });
}

/** Breaks a sentence into at most two lines. */
function linesOf(text: string, letters: number): string[] {
  if (text.length <= letters) return [text];
  const cut = Math.max(1, text.lastIndexOf(' ', letters));
  return [text.slice(0, cut), text.slice(cut + 1, cut + 1 + letters)];
}

function drawGate(painter: Painter, { content }: World, route: Route, gate: Gate): void {
  const { x, y, width, height, isOpen, charge } = gate;
  const [zone, branch, middle] = [
    content.zones[gate.zone],
    route.branches[gate.branch],
    middleOf(gate).x,
  ];
  const rgb = isOpen ? BRANCH_INKS[gate.branch] : MIST;
  const letters = Math.floor(width / LETTER_PITCH);
  const line = (text: string, down: number, ink: string): void =>
    write(painter, text.slice(0, letters), { x: middle, y: y + down }, { rgb: ink, anchor: 0.5 });
  painter.vector((context) =>
    slab(context, '#0a0720', [x, y, width, height, 3], { colour: `rgb(${rgb})`, width: 1.5 }),
  );
  painter.faded(isOpen ? 1 : 0.3, () => {
    painter.blit(pictureOf(zone.sky)(width - 4), middle, y + 13 + PICTURE_HEIGHT / 2);
    line(zone.name, 16, WHITE);
    linesOf(zone.hint, letters).forEach((text, row) => line(text, 65 + row * 9, MIST));
  });
  line(`${branch.name} ×${branch.worth}`, 3, rgb);
  if (charge > 0)
    fillBox(
      painter,
      { x, y: y + height * (1 - charge), width, height: height * charge },
      `rgba(${GREEN},0.35)`,
    );
  if (isOpen) return;
  painter.blit(LOCK, middle - 11, y + 42);
  write(
    painter,
    recordOf(route.grades, branch.grade).name.slice(0, 1),
    { x: middle + 4, y: y + 36 },
    { rgb: GOLD, size: 2 },
  );
}
