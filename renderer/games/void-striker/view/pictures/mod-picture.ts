// A mod's card is a photograph: the real rules fire it at some targets, and the real view draws that.
import { place } from '#engine/body';
import type { Size } from '#engine/geometry';
import { toAxis } from '#engine/input';
import { pointAlong } from '#engine/vectors';
import { Painter } from '#stage/painter';
import { glow } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { contextOf } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { fitMod } from '../../rules/build';
import { placeOf } from '../../rules/schema/index';
import type { ModRecord, Trait } from '../../rules/schema/mods';
import { dropShards } from '../../rules/shards';
import { fireRing } from '../../rules/shots';
import { BUTTON, FIELD } from '../../rules/world';
import { rgbOf } from '../art/colours';
import { emblemSprite } from '../art/emblems';
import { Sandbox } from '../sandbox';

/** The part of the field that is shown. It takes in the right edge, for shots to rebound from. */
const SHOWN = { x: FIELD.width - 448, y: 144, width: 448, height: 252 };
const SHIP = { x: SHOWN.x + 175, y: 256 };
const TARGETS_AT = { x: SHIP.x + 180, y: SHIP.y + 8 };
const WARM_UP_TICKS = 60;
const LONGEST_WAIT_TICKS = 40;
/** Cards differ in their targets too, so that three side by side are told apart at a glance. */
const TARGETS = ['drifter', 'weaver', 'gunner', 'chaser', 'wasp', 'flicker'];

/** How long after its device has fired the shutter opens. */
function exposureOf({ device }: ModRecord): number {
  if (device?.kind !== 'launcher')
    return device?.kind === 'pulse' || device?.kind === 'drones' ? 9 : 2;
  if (device.trigger === 'hit') return 34;
  return device.aim === 'behind' || device.aim === 'sides' ? 9 : 17;
}

function addTargets(sandbox: Sandbox, id: string, isSturdy: boolean): void {
  for (let foe = 0; foe < 5; foe++) {
    const { x, y } = pointAlong(TARGETS_AT, foe * 2.4, Math.sqrt(foe) * 40);
    const target = sandbox.addTarget(id, x, TARGETS_AT.y + (y - TARGETS_AT.y) * 1.15);
    if (isSturdy) target.health = target.fullHealth = 60;
  }
}

function stage(mod: ModRecord): Sandbox {
  const sandbox = new Sandbox();
  const { world, ship } = sandbox;
  const { mods, ships } = world.content;
  const { device, evolves, boosts } = mod;
  const has = (trait: Trait): boolean => boosts.some((boost) => boost.trait === trait);
  const cue = device?.kind === 'launcher' ? device.trigger : undefined;
  const isMoving = cue === 'move' || has('thrust');
  const hands = { buttons: BUTTON.fire, moveX: toAxis(isMoving ? 0.6 : 0) };
  const play = (ticks: number): void => {
    for (let tick = 0; tick < ticks; tick++) sandbox.step(hands);
  };
  for (const id of [...(evolves ? [evolves.first, evolves.second] : []), mod.id]) {
    fitMod(world, ship, placeOf(mods, id));
  }
  ship.hasShield = has('shieldsPerMinute');
  place(ship, SHIP.x - (isMoving ? 180 : 0), SHIP.y);
  play(WARM_UP_TICKS);
  if (!has('bounces'))
    addTargets(sandbox, TARGETS[placeOf(mods, mod.id) % TARGETS.length], cue !== 'kill');
  for (const fitting of ship.build) fitting.charge = Infinity;
  if (cue === 'special') {
    ships[ship.hull].special = ships.find(({ special }) => special?.move.kind === 'bomb')?.special;
    sandbox.step({ buttons: BUTTON.special });
  }
  if (cue === 'shard') dropShards(world, ship, 3);
  if (has('flak')) fireRing(world, { ...TARGETS_AT, cause: '' }, 14, 0, 2);
  play(device ? exposureOf(mod) : LONGEST_WAIT_TICKS / 2);
  if (has('magnet')) {
    for (let shard = 0; shard < 9; shard++)
      dropShards(world, pointAlong(ship, shard * 0.7, 55 + (shard % 3) * 22), 1);
  }
  for (let wait = 0; wait < LONGEST_WAIT_TICKS && !device; wait++) {
    if (sandbox.step(hands).some(({ type }) => type === 'armourStruck')) break;
  }
  play(device ? 0 : 2);
  ship.graceTicks = 0;
  return sandbox;
}

export function paintMod(
  context: Context,
  mod: ModRecord,
  size: Size,
  pixelsPerUnit: number,
): void {
  const scale = (size.width * pixelsPerUnit) / SHOWN.width;
  const pixels = { width: Math.ceil(SHOWN.width * scale), height: Math.ceil(SHOWN.height * scale) };
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  const painter = new Painter(contextOf(canvas, true), pixels, scale);
  painter.setCamera(SHOWN.x, SHOWN.y);
  painter.vector((field) => {
    field.fillStyle = '#070520';
    field.fillRect(0, 0, FIELD.width + 9, FIELD.height);
    glow(field, rgbOf(mod.look.colour), [
      SHOWN.x + 60,
      SHOWN.y + 60,
      380,
      mod.evolves ? 0.42 : 0.26,
    ]);
  });
  stage(mod).draw(painter, 1);
  context.drawImage(canvas, 0, 0, size.width, size.height);
  painter.dispose();
  stamp(context, emblemSprite(mod, 2.4), [46, size.height - 50]);
}
