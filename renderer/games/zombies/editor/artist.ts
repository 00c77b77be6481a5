// The map, with who and what will be on it as the wave begins.
import { middleOf } from '#engine/boxes';
import { pointAlong } from '#engine/vectors';
import type { Scene } from '#games/editor';
import type { Painter } from '#stage/painter';
import { SURVIVAL } from '../content/survival';
import type { Arena } from '../rules/arena';
import { arenaOf, planOf, spotsOf, TILE } from '../rules/arena';
import type { ZombieKind } from '../rules/content';
import { zombieSprite } from '../view/figures/index';
import { BARREL } from '../view/gear-art';
import { headingInto } from '../view/scenery/walls';
import type { Level, Wave } from './level';
import { START, SUPPLIES } from './pictures';
import { Sheet } from './sheet';
import { toolsFor } from './tools';

const MOST_AT_A_GATE = 6;
/** These are shown under the pointer before they are placed. */
const SINGLES = ['lamp', 'barrel', 'supplies', 'start'];

export function createArtist(): (painter: Painter, scene: Scene<Level>) => void {
  let sheet: Sheet | null = null;
  return (painter, { level, page, view, seconds, pointer, tool }) => {
    if (sheet?.madeFor !== painter) sheet = new Sheet(painter);
    sheet.keepUp(level);
    const [left, top] = [view.x, view.y].map((edge) => -Math.round(edge * painter.pixelsPerUnit));
    painter.context.drawImage(sheet.canvas, left, top);
    const arena = arenaOf(planOf(level));
    const bob = Math.sin(seconds * 3) * 2;
    for (const { x, y } of spotsOf(arena, 'B')) painter.blit(BARREL, x, y);
    for (const { x, y } of spotsOf(arena, '+')) painter.blit(SUPPLIES, x, y + bob);
    for (const { x, y } of spotsOf(arena, 'P')) painter.blit(START, x, y);
    drawQueues(painter, arena, level.waves[page], seconds);
    const held = pointer && toolsFor(level).find(({ id }) => id === tool && SINGLES.includes(id));
    if (!held) return;
    const [x, y] = [pointer.x, pointer.y].map((at) => (Math.floor(at / TILE) + 0.5) * TILE);
    painter.faded(0.55, () => painter.blit(held.picture, x, y));
  };
}

/** A few stand for the wave at each gate, and more for a larger one, with its leader in front. */
function drawQueues(painter: Painter, arena: Arena, wave: Wave, seconds: number): void {
  const [walker] = SURVIVAL.zombies;
  const leader = SURVIVAL.zombies.find(({ id }) => id === wave.leader);
  const each = Math.min(MOST_AT_A_GATE, Math.ceil(Math.sqrt(wave.size / arena.gates.length / 3)));
  arena.gates.forEach((gate, number) => {
    const heading = headingInto(arena, gate);
    const stand = (kind: ZombieKind, place: number, ahead: number, aside: number): void => {
      const front = pointAlong(middleOf(gate), heading, ahead);
      const { x, y } = pointAlong(front, heading + Math.PI / 2, aside);
      const step = Math.floor(seconds * 4 + place + number);
      painter.blit(zombieSprite(kind, 'lit', step, place + number), x, y, heading);
    };
    for (let place = 0; place < each; place++)
      stand(walker, place, Math.floor(place / 3) * 22 - 2, [0, -24, 24][place % 3]);
    const isLed = leader && (number === 0 || leader.joins !== 'as a boss');
    if (isLed) stand(leader, each, Math.ceil(each / 3) * 22 + leader.radius - 8, 0);
  });
}
