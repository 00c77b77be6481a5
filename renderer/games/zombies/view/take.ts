import type { Painter } from '#stage/painter';
import type { World } from '../rules/world';

/** One frame of one world. */
export interface Take {
  world: Readonly<World>;
  painter: Painter;
  blend: number;
}
