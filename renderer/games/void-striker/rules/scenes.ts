import type { Input } from '#engine/input';
import { isHeld } from '#engine/input';
import type { Emit } from './events';
import type { World } from './world';
import { BUTTON } from './world';

export const SCENES = [
  { name: 'Nebula', top: '#020010', middle: '#0a0025', glow: 'rgba(80,0,180,.4)' },
  { name: 'Deep Space', top: '#000005', middle: '#000010', glow: 'rgba(0,30,80,.3)' },
  { name: 'Supernova', top: '#100002', middle: '#200010', glow: 'rgba(180,20,0,.45)' },
];

/** One press is one step, however long it is held. The remainder leads back to the first scene. */
export function cycleScene(world: World, input: Input, emit: Emit): void {
  const isDown = input.some((hands) => isHeld(hands, BUTTON.scene));
  if (isDown && !world.isSceneButtonDown) {
    world.scene = (world.scene + 1) % SCENES.length;
    emit({ type: 'sceneChanged', scene: world.scene });
  }
  world.isSceneButtonDown = isDown;
}
