import type { Hands, Reader } from '#engine/controls';
import type { Point } from '#engine/geometry';
import type { PlayerInput } from '#engine/input';
import type { BaseState } from '#engine/rules';
import type { Game } from '#games/game';
import { mouse } from './keys-and-mouse';
import { pollPads } from './pads';
import type { Seating } from './seats';
import { allDevices, handsOf, mainSeat } from './seats';
import { settings } from '../state/store';
import type { GameLoop } from '../loop/game-loop';

const FILTERS = ['steeringHelp', 'autoFire', 'aimHelp'] as const;

/** The people at a game: turns what their hands do into each tick's input. */
export class Players {
  /** The mouse in field units, for the view to draw. */
  pointer: Point | null = null;
  /** Whether any assist has touched the input. */
  wereHelped = false;
  private readonly readers: Reader<BaseState>[];

  constructor(
    private readonly game: Game,
    readonly seating: Seating,
  ) {
    this.readers = (seating ?? [null]).map((_, player) => game.controls.reader(player));
  }

  /** Call it once a tick, even while the game waits, so that old taps are not saved up. */
  read(state: BaseState, loop: GameLoop): PlayerInput[] {
    pollPads();
    const pointer = mouse.at && loop.toField(mouse.at);
    const hands = this.readers.map((_, player) =>
      handsOf(this.game, this.seating, player, pointer),
    );
    const input = hands.map((each, player) => this.inputOf(each, state, player));
    const hasMouse = this.readers.some(
      (_, player) => mainSeat(this.seating, player).scheme === 'keys',
    );
    this.pointer = hasMouse && hands[0].device !== 'touch' ? pointer : null;
    for (const device of allDevices()) device.endTick();
    mouse.hasMoved = false;
    return input;
  }

  private inputOf(hands: Hands, state: BaseState, player: number): PlayerInput {
    const input = this.readers[player].read(hands, state);
    const { assists } = this.game;
    for (const filter of FILTERS) {
      if (!settings.value.assists[player][filter] || !assists[filter]) continue;
      assists[filter](input, state, player);
      this.wereHelped = true;
    }
    return input;
  }
}
