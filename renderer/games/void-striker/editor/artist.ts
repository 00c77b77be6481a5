// Draws a wave's timeline.
import type { Box, Circle } from '#engine/geometry';
import { middleOf } from '#engine/boxes';
import { PI } from '#engine/trig';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Scene } from '#games/editor';
import { drawBrackets, paintArrow } from '#stage/editor-marks';
import { FONTS } from '#stage/fonts';
import { veil } from '#stage/overlays';
import type { Painter, TextStyle } from '#stage/painter';
import { polyline, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { ARCADE } from '../content/modes';
import { byId } from '../rules/schema/index';
import { FIELD } from '../rules/world';
import { bossSprite } from '../view/art/bosses';
import { SHADE } from '../view/art/colours';
import { enemySprite } from '../view/art/enemies';
import { hunterSprite } from '../view/art/hunters';
import { paintShip, paintSpace, STRIKER } from '../view/pictures/parts';
import { earnsMod } from './build';
import { BOSS, selectedThing, showsBoss, squadFor, waveOf } from './edits';
import type { Level, Squad, Thing } from './level';
import { WAVE_TICKS } from './level';
import { pickupArt, rockArt } from './pictures';
import { anchorOf, bodiesOf, BOUNDS, LAIR, RAIL, thingAt } from './sheet';

const RULE = 'rgba(159,196,238,0.22)';
const LABEL: TextStyle = {
  font: FONTS.uiBold,
  size: 29,
  colour: '#bcd6f6',
  align: 'center',
  outline: SHADE,
};
const MIDDLE = middleOf(BOUNDS);
const RULE_SECONDS = 2;
const RAIL_ARROW = 130;

function paintRules(context: Context): void {
  for (const top of [-RAIL, FIELD.width])
    slab(context, 'rgba(6,4,24,0.72)', [BOUNDS.x, top, BOUNDS.width, RAIL]);
  slab(context, 'rgba(6,4,24,0.5)', [WAVE_TICKS, 0, BOUNDS.width, FIELD.width]);
  for (let ticks = 0; ticks <= WAVE_TICKS; ticks += RULE_SECONDS * TICKS_PER_SECOND)
    polyline(context, RULE, ticks % WAVE_TICKS === 0 ? 4 : 1.5, [
      ticks,
      -RAIL,
      ticks,
      FIELD.width + RAIL,
    ]);
  for (const y of [0, FIELD.width])
    polyline(context, 'rgba(62,230,255,0.6)', 3, [BOUNDS.x, y, BOUNDS.x + BOUNDS.width, y]);
  context.setLineDash([10, 14]);
  polyline(context, RULE, 1.5, [0, MIDDLE.y, WAVE_TICKS, MIDDLE.y]);
  context.setLineDash([]);
}

const sheetOf = memoise((sector: string): Sprite => ({
  width: BOUNDS.width,
  height: BOUNDS.height,
  opaque: true,
  paint(context) {
    const sky = { width: BOUNDS.width, height: (BOUNDS.width * FIELD.height) / FIELD.width };
    context.translate(-sky.width / 2, -sky.height / 2);
    paintSpace(
      context,
      { scene: 0, look: byId(ARCADE.sectors, sector).look },
      sky,
      [560, 270, 0.9],
    );
    slab(context, 'rgba(4,2,20,0.5)', [0, 0, sky.width, sky.height]);
    context.translate(sky.width / 2 - MIDDLE.x, sky.height / 2 - MIDDLE.y);
    paintRules(context);
    paintShip(context, STRIKER, [BOUNDS.x * 0.4, MIDDLE.y, 1.3, 0], 0);
  },
}));

function drawLabels(painter: Painter): void {
  for (let ticks = 0; ticks < WAVE_TICKS; ticks += 2 * RULE_SECONDS * TICKS_PER_SECOND)
    painter.text(`${ticks / TICKS_PER_SECOND} s`, ticks + 8, 22, { ...LABEL, align: 'left' });
  painter.text('From the left side', LAIR.x, -RAIL / 2, { ...LABEL, maxWidth: 280 });
  painter.text('From the right side', LAIR.x, FIELD.width + RAIL / 2, { ...LABEL, maxWidth: 280 });
}

/** On a rail, one stands for them all. */
function drawOnRail(painter: Painter, squad: Squad, art: Sprite): void {
  const { x, y } = anchorOf(squad);
  const way = squad.edge === 'left' ? 1 : -1;
  const tail = { x, y: y + (way * RAIL) / 2 };
  const { colour } = byId(ARCADE.enemies, squad.enemy).look;
  painter.vector((context) =>
    paintArrow(context, colour, 5, tail, { x, y: tail.y + way * RAIL_ARROW }),
  );
  painter.blit(art, x, y, (way * PI) / 2);
  painter.text(`×${squad.size}`, x + 46, y + 4, { ...LABEL, colour: '#ffffff', align: 'left' });
}

function drawThing(painter: Painter, thing: Thing, seconds: number): void {
  const { x, y } = anchorOf(thing);
  if (thing.kind === 'rock') painter.blit(rockArt(thing.size), x, y, x + y);
  else if (thing.kind === 'pickup')
    painter.blit(pickupArt(thing.pickup), x, y + Math.sin(seconds * 3) * 3);
  else if (thing.kind === 'hunter') painter.blit(hunterSprite(ARCADE, 1), x, y, PI);
  else {
    const art = enemySprite(byId(ARCADE.enemies, thing.enemy));
    if (thing.edge !== 'top') return drawOnRail(painter, thing, art);
    for (const body of bodiesOf(thing))
      painter.blit(art, body.x + Math.sin(seconds * 2.5 + body.y / 70) * 2.5, body.y, PI);
  }
}

/** What follows the wave. */
function drawEnd(painter: Painter, scene: Scene<Level>): void {
  const { level, page } = scene;
  const isLast = page === level.waves.length - 1;
  const heading = { ...LABEL, font: FONTS.neon, size: 34, colour: '#ffffff', maxWidth: 270 };
  if (earnsMod(level, page))
    painter.text('Pick a mod, then', LAIR.x, LAIR.y - (showsBoss(scene) ? 230 : 44), {
      ...LABEL,
      colour: '#6effc3',
    });
  if (!showsBoss(scene)) {
    painter.text(isLast ? 'VICTORY' : `WAVE ${page + 2}`, LAIR.x, LAIR.y, heading);
    return;
  }
  const boss = byId(ARCADE.bosses, level.boss);
  painter.text(boss.name.toUpperCase(), LAIR.x, LAIR.y - 186, heading);
  painter.blit(bossSprite(boss), LAIR.x, LAIR.y + Math.sin(scene.seconds * 1.5) * 8, PI);
}

function boxRound(bodies: readonly Circle[]): Box {
  const least = (read: (body: Circle) => number): number =>
    Math.min(...bodies.map((body) => read(body) - body.radius - 10));
  const [x, y] = [least((body) => body.x), least((body) => body.y)];
  return { x, y, width: -least((body) => -body.x) - x, height: -least((body) => -body.y) - y };
}

function drawGhost(painter: Painter, scene: Scene<Level>): void {
  const { pointer, tool } = scene;
  if (!pointer || !ARCADE.enemies.some(({ id }) => id === tool) || tool === null) return;
  if (thingAt(waveOf(scene).things, pointer, 24) >= 0) return;
  painter.faded(0.35, () => drawThing(painter, squadFor(tool, { from: pointer, to: pointer }), 0));
}

export function createArtist(): (painter: Painter, scene: Scene<Level>) => void {
  let shown: Sprite | null = null;
  return (painter, scene) => {
    const sheet = sheetOf(scene.level.sector);
    if (shown && shown !== sheet) painter.forget(shown);
    shown = sheet;
    veil(painter, '#05030f');
    painter.blit(sheet, MIDDLE.x, MIDDLE.y);
    drawLabels(painter);
    drawEnd(painter, scene);
    for (const thing of waveOf(scene).things) drawThing(painter, thing, scene.seconds);
    drawGhost(painter, scene);
    const thing = selectedThing(scene);
    if (thing) drawBrackets(painter, boxRound(bodiesOf(thing)), 4);
    else if (scene.selected === BOSS && showsBoss(scene))
      drawBrackets(painter, boxRound([{ ...LAIR, radius: 125 }]), 4);
  };
}
