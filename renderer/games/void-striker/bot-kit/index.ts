import type { BotKit } from '#engine/bot-kit';
import { rough, seenAt, seenMoving, TWIN_STICK_ACTIONS } from '#engine/bot-kit';
import { nearestShare } from '#engine/geometry';
import { pointBetween } from '#engine/vectors';
import { TICKS_PER_SECOND } from '#formats/limits';
import { targetsOf } from '../rules/space';
import { isSpecialReady } from '../rules/specials';
import { tipOf } from '../rules/strikes';
import type { Target, World } from '../rules/world';
import { BUTTON, FIELD } from '../rules/world';
import { STARTER, STEPS } from './steps';

function kindOf({ content }: World, foe: Target): string {
  return foe.sort === 'enemy' ? content.enemies[foe.kind].id : foe.sort;
}

export const botKit: BotKit<World> = {
  scenery: () => FIELD,
  world(world, player) {
    const ship = world.ships[player];
    const { x, y, dx, dy, radius } = seenMoving(ship);
    return {
      me: { x, y, dx, dy, radius, lives: ship.lives, hasSpecial: isSpecialReady(world, ship) },
      foes: targetsOf(world).map((foe) => seenMoving(foe, kindOf(world, foe))),
      shots: [...world.shots, ...world.hulks].map((shot) => seenMoving(shot)),
      dangers: world.strikes.map((strike) => {
        const tip = tipOf(strike);
        const closest = pointBetween(strike, tip, nearestShare(strike, tip, ship));
        return { ...seenAt(closest), radius: rough(strike.halfWidth) };
      }),
      pickups: world.pickups.map(seenAt),
      shards: world.shards.map(seenAt),
      wave: world.wave.number,
    };
  },
  worldHelp: {
    me: 'Your ship: { x, y, dx, dy, radius, lives, hasSpecial }. dx and dy are its last step.',
    foes: 'A list of all that you can shoot, each { x, y, dx, dy, radius, kind }.',
    shots: 'A list of what you can only dodge, each { x, y, dx, dy, radius }.',
    dangers: 'A list of marked rays and blasts, each { x, y, radius } at its nearest point to you.',
    pickups: 'A list of power-ups, each { x, y }.',
    shards: 'A list of shards, which raise your multiplier, each { x, y }.',
    wave: 'The number of this wave.',
    width: 'Of the field. x counts from the left.',
    height: 'Of the field. y counts down from the top.',
  },
  actions: {
    ...TWIN_STICK_ACTIONS,
    special: { kind: 'button', text: 'true to use the ship’s special, once it has charged.' },
  },
  press(input, { fire, special }) {
    input.buttons = (fire ? BUTTON.fire : 0) | (special ? BUTTON.special : 0);
  },
  starter: STARTER,
  steps: STEPS,
  trial: { ticks: 180 * TICKS_PER_SECOND, label: 'Score', measure: ({ score }) => score },
};
