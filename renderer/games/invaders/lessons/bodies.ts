import { SKILLS } from '#engine/bot';
import type { PlayerInput } from '#engine/input';
import { idleInput, toAxis } from '#engine/input';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import { keyTilt } from '#stage/lesson-keys';
import type { Painter } from '#stage/painter';
import { slab } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { INK } from '#stage/xray';
import { createBot } from '../bot/index';
import driveSource from '../rules/cannons.ts?drive&source';
import { FIRE } from '../rules/gun';
import stepSource from '../rules/index.ts?step&source';
import { PATROL } from '../content/patrol';
import type { World } from '../rules/world';
import drawSource from '../view/bodies.ts?drawBodies&source';
import { GREEN } from '../view/colours';
import { bombFrames, cannonSprites, portraitOf, shotSprite } from '../view/sprites';
import { scenery, caption, drawScenery, firstWaveOf, Sandbox } from './scenery';

type ControlId = 'update' | 'draw' | 'once' | 'hands' | 'fire';

const SIZE = { width: 544, height: 306 };
const SCENERY = scenery(SIZE, PATROL.fields[0].width, PATROL.fields[0].ground);
const PANEL_X = 316;
const ICONS_IN_ROW = 12;
const FIRST_WAVE = firstWaveOf(PATROL);

/** The reader's keys and controls as the rules' input, or null while the autopilot has the lever. */
function inputOf({ keys, values }: Reader<ControlId>): PlayerInput | null {
  const lever = keyTilt(keys, 'ArrowLeft', 'ArrowRight');
  const isFiring = keys.has('Space') || keys.has('KeyS') || values.fire === 1;
  if (values.hands === 0 && lever === 0 && !isFiring) return null;
  const moveX = toAxis(lever + [0, -1, 0, 1][values.hands]);
  return { ...idleInput(), moveX, buttons: isFiring ? FIRE : 0 };
}

function drawLists(painter: Painter, { cannons, invaders, shots, bombs }: World): void {
  const lists: [string, number, Sprite[]][] = [
    ['cannons', 50, cannons.map(() => cannonSprites('tank')[0])],
    ['invaders', 92, invaders.map(({ breed }) => portraitOf(PATROL.breeds[breed]))],
    ['shots', 152, shots.map(() => shotSprite(GREEN)(3)(3))],
    ['bombs', 194, bombs.map(({ kind }) => bombFrames(PATROL.bombs.look)(kind)[0])],
  ];
  for (const [name, y, icons] of lists) {
    caption(painter, `${name}[${icons.length}]`, { x: PANEL_X, y });
    icons.forEach((icon, index) => {
      const [column, row] = [index % ICONS_IN_ROW, Math.floor(index / ICONS_IN_ROW)];
      painter.blit(icon, PANEL_X + 8 + column * 18, y + 18 + row * 18);
    });
  }
}

function drawHeld(painter: Painter, { moveX, buttons }: PlayerInput): void {
  caption(painter, 'held this tick', { x: PANEL_X, y: 250 });
  const lamps = { left: moveX < 0, right: moveX > 0, fire: buttons !== 0 };
  Object.entries(lamps).forEach(([name, isLit], index) => {
    const x = PANEL_X + index * 72;
    painter.vector((context) => slab(context, isLit ? INK.friend : '#241d52', [x, 262, 66, 26, 5]));
    caption(painter, name, { x: x + 33, y: 276 }, isLit ? '#06210f' : undefined, 'center');
  });
}

function createScene(): Scene<ControlId> {
  const sandbox = new Sandbox(FIRST_WAVE);
  const autopilot = createBot({ player: 0, skill: SKILLS.novice, seed: 1 });
  let held = idleInput();
  let isDriven = false;
  let killsInTheDark = 0;
  return {
    tick(reader) {
      if (!reader.values.update && !reader.values.once) return;
      // Once the reader has touched a key, letting go must stop the cannon, not hand it back.
      isDriven ||= reader.keys.size > 0;
      held = inputOf(reader) ?? (isDriven ? idleInput() : autopilot.play(sandbox.world));
      const { kills } = sandbox.world;
      sandbox.step(held);
      if (!reader.values.draw && sandbox.world.kills > kills) killsInTheDark++;
    },
    draw(painter, blend, { values }) {
      drawScenery(painter, SCENERY);
      if (values.draw) sandbox.draw(painter, values.update ? blend : 1);
      caption(painter, `tick ${sandbox.world.tick}`, { x: PANEL_X, y: 22 }, INK.motion);
      drawLists(painter, sandbox.world);
      drawHeld(painter, held);
    },
    goalsMet: ({ values }) => ({
      dark: killsInTheDark > 0,
      once: !values.update && values.once === 1,
    }),
    readout() {
      const { cannons, invaders, shots, bombs } = sandbox.world;
      const bodies = cannons.length + invaders.length + shots.length + bombs.length;
      return `${bodies} bodies · the cannon is at x = ${cannons[0].x}`;
    },
  };
}

export const bodiesLesson: Lesson<ControlId> = {
  paragraphs: [
    'Nothing on this screen is really moving. The game keeps **lists of bodies**, and each body is only a few numbers: where it is, and how big. Firing adds a body to a list. A hit takes one out.',
    `Sixty times a second the game **updates**, and each update is called a **tick**. It walks down each list and nudges the numbers. A shot’s \`y\` gets ${PATROL.gun.shotSpeed} smaller, and a bomb’s gets ${PATROL.bombs.speed} bigger. Then it **draws**: it paints over the old picture and stamps each body in its new place. Updating never paints, and drawing never changes a number.`,
    `Keys work the same way. If the cannon moved only when a key went down, it would stutter like a letter repeating in a text box. Instead the game remembers which keys are **held**, and every update asks. Right is held? Add ${PATROL.cannon.speed} to \`x\`.`,
  ],
  tryThis:
    'Switch Draw off and watch the lists: the battle goes on in the dark. Then switch Update off instead, and step one tick at a time.',
  goals: {
    dark: 'Let an invader be shot while nothing is drawn',
    once: 'Stop the updates, and run just one',
  },
  size: SIZE,
  controls: {
    update: { kind: 'toggle', label: 'Update', initial: true },
    draw: { kind: 'toggle', label: 'Draw', initial: true },
    once: { kind: 'button', label: 'Update once' },
    hands: { kind: 'choice', label: 'Lever', options: ['Auto', 'Left', 'Still', 'Right'] },
    fire: { kind: 'toggle', label: 'Hold fire', initial: false },
  },
  keysHint: 'Left and Right move. Space fires.',
  createScene,
  sources: [stepSource, driveSource, drawSource],
};
