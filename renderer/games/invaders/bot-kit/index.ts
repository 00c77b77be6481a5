import type { BotKit } from '#engine/bot-kit';
import { rough, seenAt } from '#engine/bot-kit';
import { middleOf } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { TICKS_PER_SECOND } from '#formats/limits';
import { canBeHit } from '../bot/aim';
import { velocityOf } from '../rules/bombs';
import { cannonSpeed } from '../rules/cannons';
import { canFire, FIRE, VENT, ventPower } from '../rules/gun';
import { planOf } from '../rules/lookups';
import type { Piece, World } from '../rules/world';
import { STARTER, STEPS } from './steps';

/** Bots know a box by its middle, as they know everything in the other games. */
function seenBox(box: Box): Box {
  return { ...seenAt(middleOf(box)), width: rough(box.width), height: rough(box.height) };
}

function seenPiece(piece: Piece, step?: Partial<Point>): Box & { dx: number; dy: number } {
  const [dx, dy] = [step?.x ?? piece.x - piece.lastX, step?.y ?? piece.y - piece.lastY];
  return { ...seenBox(piece), dx: rough(dx, 100), dy: rough(dy, 100) };
}

function foesOf(world: World): object[] {
  const { content, march, invaders, saucer, goldenSaucer } = world;
  // In a ripple each stands still for many ticks and then jumps, so its last step says nothing.
  const stride = { x: (content.march.stepPixels * march.direction) / invaders.length, y: 0 };
  const step = planOf(world).motion === 'ripple' ? stride : undefined;
  return [
    ...invaders
      .filter((invader) => canBeHit(world, invader))
      .map((invader) => ({ ...seenPiece(invader, step), kind: content.breeds[invader.breed].id })),
    ...[saucer, goldenSaucer].flatMap((each) =>
      each ? { ...seenPiece(each), kind: 'saucer' } : [],
    ),
  ];
}

export const botKit: BotKit<World> = {
  scenery: ({ content }) => ({ shotSpeed: content.gun.shotSpeed }),
  world(world, player) {
    const cannon = world.cannons[player];
    return {
      me: {
        ...seenPiece(cannon),
        speed: cannonSpeed(world),
        lives: cannon.lives,
        heat: rough(cannon.heat, 100),
        canFire: canFire(world, cannon),
        canVent: ventPower(world, cannon) > 0,
      },
      foes: foesOf(world),
      shots: world.bombs.map((bomb) => {
        const { vx, vy } = velocityOf(world, bomb);
        return seenPiece(bomb, { x: vx, y: vy });
      }),
      dangers: world.hazards.map(seenBox),
      pickups: world.pickups.map((pickup) => seenAt(middleOf(pickup))),
      shields: world.shields.map(seenBox),
      gates: world.fork?.gates.filter(({ isOpen }) => isOpen).map(seenBox) ?? [],
      wave: world.wave.number,
      width: world.field.width,
      height: world.field.height,
    };
  },
  worldHelp: {
    me: 'Your cannon: { x, y, width, height, dx, dy, speed, lives, heat, canFire, canVent }. At a heat of 1 it jams.',
    foes: 'A list of invaders and saucers, each { x, y, width, height, dx, dy, kind }. x and y are its middle, and dx and dy its step in a tick.',
    shots: 'A list of their bombs, each { x, y, width, height, dx, dy }.',
    dangers: 'A list of marked beams and fires, each { x, y, width, height }.',
    pickups: 'A list of falling power-ups, each { x, y }.',
    shields: 'A list of shields, each { x, y, width, height }.',
    gates: 'Between zones, a list of the gates that you can shoot, each { x, y, width, height }.',
    shotSpeed: 'How far your shot flies in a tick.',
    wave: 'The number of this wave.',
    width: 'Of the field, which changes between zones. x counts from the left.',
    height: 'Of the field. y counts down from the top.',
  },
  actions: {
    moveX: {
      kind: 'number',
      text: '-1 is left, 1 is right and 0 stands still. The cannon has one speed.',
    },
    fire: {
      kind: 'button',
      text: 'true to fire. In Classic, let go between shots: see me.canFire.',
    },
    vent: { kind: 'button', text: 'true to let a hot gun’s heat out, in a pillar of fire.' },
  },
  press(input, { fire, vent }) {
    input.buttons = (fire ? FIRE : 0) | (vent ? VENT : 0);
  },
  starter: STARTER,
  steps: STEPS,
  trial: { ticks: 180 * TICKS_PER_SECOND, label: 'Score', measure: ({ score }) => score },
};
