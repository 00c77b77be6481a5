import type { PlayerInput } from '#engine/input';
import { idleInput } from '#engine/input';
import { captionsIn } from '#stage/captions';
import { FONTS } from '#stage/fonts';
import type { Painter } from '#stage/painter';
import { rules } from '../rules/index';
import { ARCADE } from '../rules/modes';
import { Fray } from '../view/fray';
import type { Lettering } from '../view/xray';

export const caption = captionsIn(
  { font: FONTS.mono, colour: '#fff', align: 'center', outline: '#020a18' },
  540 / 21,
);

/** A scene has only half of the screen, so it is marked more boldly than the X-ray. */
export const BOLD: Lettering = { weight: 3.5, write: caption };

/** The real rules with content of their own, in a break between waves that never ends. */
export class Sandbox {
  readonly world = rules.start({
    content: structuredClone(ARCADE),
    setup: { difficulty: 'normal', players: [{ ship: 'striker', endless: true }] },
    seed: 1,
    revision: rules.revision,
  });
  readonly ship = this.world.ships[0];
  private readonly fray = new Fray();

  constructor() {
    this.world.wave.number = 1;
    this.world.wave.breakTicks = Infinity;
    this.world.content.pickups.chance = 0;
    this.fray.reset(this.world);
  }

  step(hands: Partial<PlayerInput> = {}): void {
    rules.step(this.world, [{ ...idleInput(), ...hands }], (event) => this.fray.react(event));
    this.fray.step(this.world);
  }

  draw(painter: Painter, blend: number): void {
    this.fray.draw(painter, this.world, blend);
  }
}
