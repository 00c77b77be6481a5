import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { SKILLS } from '#engine/bot';
import type { Input } from '#engine/input';
import type { BaseEvent, BaseState } from '#engine/rules';
import { ignoreEvent } from '#engine/rules';
import { autopilot } from '#runs/autopilot';
import type { Game } from '#games/game';
import { buildStart } from '#runs/setup';
import { isFocused } from '../state/store';
import { presentationOf } from '../ui/art';
import { freshSeed } from '../session/flow';
import { GameCanvas } from './game-canvas';
import type { TickSource } from '#stage/presenter';
import { GameLoop } from './game-loop';

/** A demo joins its run here, past any countdown, where there is something to see. */
const SKIPPED_TICKS = 420;
const LONGEST_TICKS = 5400;
/** So that running along the cabinets does not start a game in each. */
const SETTLE_MS = 220;

class DemoRun implements TickSource {
  state!: BaseState;
  onRestart?: () => void;
  private play!: (state: BaseState) => Input;

  constructor(private readonly game: Game) {
    this.restart();
  }

  step(emit: (event: BaseEvent) => void): void {
    const { rules } = this.game;
    if (rules.status(this.state).over || this.state.tick > LONGEST_TICKS) this.restart();
    else rules.step(this.state, this.play(this.state), emit);
  }

  private restart(): void {
    const { game } = this;
    const start = buildStart(game, freshSeed());
    this.state = game.rules.start(start);
    this.play = autopilot(game, start, SKILLS.expert);
    while (this.state.tick < SKIPPED_TICKS) {
      game.rules.step(this.state, this.play(this.state), ignoreEvent);
    }
    // A game that a poor bot loses at once is shown from its start.
    if (game.rules.status(this.state).over) this.state = game.rules.start(start);
    this.onRestart?.();
  }
}

/** A game playing itself, in silence. */
export function Demo({ game }: { game: Game }): VNode | null {
  const [loop, setLoop] = useState<GameLoop | null>(null);
  useEffect(() => {
    let [isWanted, started] = [true, null as GameLoop | null];
    const settled = new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    void settled.then(async () => {
      const presentation = await presentationOf(game);
      if (!isWanted) return;
      const source = new DemoRun(game);
      started = Object.assign(new GameLoop(presentation, source), { isAudible: false });
      source.onRestart = () => started?.reset();
      setLoop(started);
    });
    return () => {
      isWanted = false;
      started?.dispose();
    };
  }, [game]);
  const shouldRun = isFocused.value;
  useEffect(() => loop?.setRunning(shouldRun), [loop, shouldRun]);
  return loop && <GameCanvas loop={loop} />;
}
