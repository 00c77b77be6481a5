import { signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Point } from '#engine/geometry';
import type { Input } from '#engine/input';
import type { BaseEvent, BaseState, Start } from '#engine/rules';
import { autopilot } from '#runs/autopilot';
import type { Game } from '#games/game';
import type { Presentation } from '#stage/view';
import { Players } from '../../input/players';
import type { TickSource } from '#stage/presenter';
import { GameLoop } from '../../loop/game-loop';

/** The workshop's picture: a run that is never recorded, and starts again when it ends. */
export class TestRun implements TickSource {
  state: BaseState;
  readonly loop: GameLoop;
  /** How it is going, renewed each second. */
  readonly report = signal('');
  private bot: (state: BaseState) => Input;
  private players: Players | null = null;
  private outroTicks = 0;

  constructor(
    private readonly game: Game,
    presentation: Presentation,
    private start: Start,
  ) {
    this.state = game.rules.start(start);
    this.bot = autopilot(game, start);
    this.loop = new GameLoop(presentation, this);
    this.loop.isAudible = false;
  }

  get pointer(): Point | null {
    return this.players?.pointer ?? null;
  }

  restart(start = this.start): void {
    this.start = start;
    this.state = this.game.rules.start(start);
    this.bot = autopilot(this.game, start);
    this.outroTicks = 0;
    this.loop.reset();
    this.renewReport();
  }

  /** Hands the run, as it stands, to the player or back to the bot. */
  setPiloted(isPiloted: boolean): void {
    this.players = isPiloted ? new Players(this.game) : null;
    this.loop.isAudible = isPiloted;
  }

  step(emit: (event: BaseEvent) => void): void {
    const { game, state, players, loop } = this;
    const own = players?.read(state, loop);
    if (game.rules.status(state).over) {
      if (++this.outroTicks > loop.presentation.outroTicks) this.restart();
      return;
    }
    const input = [...this.bot(state)];
    // There is no room here for a menu, so the bot also makes the picks that a run waits for.
    if (own && !game.pendingOffer?.(state, 0)) input[0] = own[0];
    game.rules.step(state, input, emit);
    if (state.tick % TICKS_PER_SECOND === 0) this.renewReport();
  }

  private renewReport(): void {
    const { game, state } = this;
    const score = game.formatScore(game.rules.status(state).score);
    this.report.value = `${state.tick / TICKS_PER_SECOND} s · ${game.scoreLabel} ${score}`;
  }
}
