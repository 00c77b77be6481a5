import type { Editor, Pages, Tool } from '#games/editor';
import { MOVE_PICTURE } from '#stage/editor-marks';
import { ARCADE } from '../content/modes';
import type { Content } from '../rules/schema/index';
import { SOUNDS } from '../view/sound/sounds';
import { createArtist } from './artist';
import { buildFrom } from './build';
import {
  callBoss,
  erase,
  layHunter,
  layPickup,
  layRocks,
  laySquad,
  move,
  showsBoss,
} from './edits';
import type { Level, Wave } from './level';
import { FIRST_WAVE, MOST_WAVES, WAVE_TICKS } from './level';
import { panels } from './panels';
import { bossPicture, enemyPicture, HUNTER_PICTURE, pickupArt, rockPicture } from './pictures';
import { BOUNDS, placeAt } from './sheet';

/** Playing from a moment begins this long before it. */
const RUN_UP_TICKS = 90;

const HABITS: Partial<Record<string, string>> = {
  drifter: 'It flies straight.',
  chaser: 'It follows the ship.',
  weaver: 'It snakes.',
  gunner: 'It shoots at the ship.',
  mite: 'It swarms.',
  geode: 'It bounces, and splits into chips.',
  chip: 'It bounces.',
  borer: 'It stops, and lunges.',
  bulwark: 'It is armoured, and fires fans.',
  mine: 'It bursts when it is shot.',
  marksman: 'It fires down a red line.',
  magpie: 'It steals shards.',
  dart: 'It is very fast.',
  bombard: 'It shells the ship’s place.',
  pinwheel: 'It spins fire.',
  cinder: 'It rains down in numbers.',
  flicker: 'It jumps.',
  wasp: 'It circles, and shoots.',
  paladin: 'Its shield must be flanked.',
  carrier: 'It holds chasers.',
  pod: 'It hatches mites.',
  matron: 'It launches wasps.',
  stinger: 'It lunges.',
  wraith: 'It dodges.',
  warden: 'It protects all near it.',
  moonlet: 'It hems the ship in.',
};

const SQUAD_TOOLS = ARCADE.enemies.map(({ id, name }): Tool<Level> => ({
  id,
  name,
  hint: `${HABITS[id] ?? ''} Press for a squad, or drag out a line, a column or a V.`,
  picture: enemyPicture(id),
  sound: SOUNDS.armourStruck,
  apply: laySquad(id),
}));

// prettier-ignore
const TOOLS: Tool<Level>[] = [
  SQUAD_TOOLS[0],
  { id: 'move', name: 'Move', picture: MOVE_PICTURE, apply: move,
    hint: 'Drag a thing. A squad on the top or bottom rail comes in from that side.' },
  { id: 'boulder', name: 'Boulder', picture: rockPicture(3), apply: layRocks(3), sound: SOUNDS.asteroidShattered,
    hint: 'Press for one, or drag for a wall. A boulder takes several hits, and splits twice.' },
  { id: 'rock', name: 'Rock', picture: rockPicture(2), apply: layRocks(2), sound: SOUNDS.asteroidShattered,
    hint: 'Press for one, or drag for a chain. A rock splits once.' },
  { id: 'pickup', name: 'Pickup', picture: pickupArt('shield'), apply: layPickup, sound: SOUNDS.pickup,
    hint: 'Press to lay one, and then choose which.' },
  { id: 'hunter', name: 'Hunter', picture: HUNTER_PICTURE, apply: layHunter, sound: SOUNDS.heavyKill,
    hint: 'Press to lay one. While it lives, all that follows comes slowly.' },
  { id: 'boss', name: 'Boss', picture: bossPicture('gatekeeper'), apply: callBoss, sound: SOUNDS.heavyKill,
    hint: 'Press to end the last wave with a boss, and again for the next one.' },
  ...SQUAD_TOOLS.slice(1),
];

const pages: Pages<Level, Wave> = {
  noun: 'Wave',
  most: MOST_WAVES,
  of: ({ waves }) => waves,
  with: (level, waves) => ({ ...level, waves }),
  fresh: () => FIRST_WAVE,
  pictureOf({ things }) {
    const first = things.at(0);
    if (first === undefined) return null;
    if (first.kind === 'squad') return enemyPicture(first.enemy);
    if (first.kind === 'pickup') return pickupArt(first.pickup);
    return first.kind === 'rock' ? rockPicture(first.size) : HUNTER_PICTURE;
  },
};

export const editor: Editor<Level, Content> = {
  bounds: () => BOUNDS,
  step: 30,
  tools: () => TOOLS,
  erase,
  panels,
  pages,
  createArtist,
  buildFrom(draft, at) {
    const { level, page } = draft;
    if (at === null) return buildFrom(level, page, 0);
    if (at.x > WAVE_TICKS && showsBoss(draft)) return buildFrom(level, page + 1, 0);
    const lastTicks = Math.max(0, ...level.waves[page].things.map(({ ticks }) => ticks));
    return buildFrom(
      level,
      page,
      Math.max(0, Math.min(placeAt(at).ticks, lastTicks) - RUN_UP_TICKS),
    );
  },
};
