// All that touches a player's code happens here, where it can be ended: even painting its pictures.
import font from '@fontsource/chakra-petch/files/chakra-petch-latin-700-normal.woff2';
import { transfer } from 'comlink';
import type { BotTick } from '#code/bot/bot-run';
import { BotRun } from '#code/bot/bot-run';
import { kitOf } from '#code/bot/kits';
import { askExercise, loadExercise } from '#code/exercise';
import type { Fault } from '#code/fault';
import { CodeFault, faultOf, STOPPED } from '#code/fault';
import { GameRun } from '#code/game/game-run';
import type { Caption } from '#code/game/painting';
import { paintFrame } from '#code/game/painting';
import type { GameFrame, GameInput } from '#code/game/screen';
import { BLANK_FRAME, SCREEN } from '#code/game/screen';
import { Sandbox } from '#code/sandbox';
import { startSlice } from '#code/slices';
import type { Skill } from '#engine/bot';
import type { Size } from '#engine/geometry';
import type { CurrentRun } from '#formats/run';
import { requireGame } from '#games/catalogue';
import { botRun } from '#runs/autopilot';
import type { Plan } from '#runs/plan';
import type { Attempt } from '#runs/writing';
import { draftOf, packRun } from '#runs/writing';
import { contextOf } from '#stage/sprite';

/** `value` is what was done before any fault. */
export interface Outcome<Value> {
  value: Value | null;
  fault: Fault | null;
  logs: string[];
}

export interface GameRequest {
  tick: number;
  /** Inputs that the worker has not had yet. */
  recorded?: { from: number; inputs: GameInput[] };
  pixels: Size;
  caption?: Caption;
}

export interface GameMoment extends Omit<GameFrame, 'shapes'> {
  tick: number;
  picture: ImageBitmap | null;
}

/** The first painting is slow, and must not count as time that a player's code took. */
const canvasReady = new FontFace('Chakra Petch', `url("${font}")`, { weight: '700' })
  .load()
  .then((face) => {
    (self as unknown as { fonts: FontFaceSet }).fonts.add(face);
    const canvas = new OffscreenCanvas(SCREEN.width, SCREEN.height);
    paintFrame(contextOf(canvas, true), { ...BLANK_FRAME, score: 0 }, { best: null, prompt: '' });
    canvas.transferToImageBitmap().close();
  });

/** It holds one piece of code at a time. Code that fails to load leaves the last one as it was. */
export class CodeJobs {
  private fresh!: Sandbox;
  private sandbox!: Sandbox;
  private freshBot!: BotRun;
  private game!: GameRun;
  private bot!: BotRun;
  private readonly canvas = new OffscreenCanvas(1, 1);

  /** Must come before each load. It runs none of a player's code, so it may take its time. */
  async prepare(plan?: Plan): Promise<void> {
    [this.fresh] = await Promise.all([Sandbox.create(), canvasReady]);
    if (!plan) return;
    const game = requireGame(plan.game);
    this.freshBot = new BotRun(this.fresh, game, await kitOf(game), plan.start);
  }

  loadGame(code: string, seed: number, tape: GameInput[]): Outcome<true> {
    return this.load((sandbox) => (this.game = new GameRun(sandbox, code, seed, tape)));
  }

  /** It may stop short of the tick, to be asked again. */
  showGame({ tick, recorded, pixels, caption }: GameRequest): Outcome<GameMoment> {
    const { game } = this;
    if (recorded) game.record(recorded.from, recorded.inputs);
    const outcome = attempt(this.sandbox, () => {
      game.seek(tick, startSlice());
      const { shapes, score, ending } = game.frame;
      const isLost = game.fault !== null && shapes.length === 0;
      const picture = isLost ? null : this.paint(game.frame, pixels, caption);
      return { tick: game.tick, score, ending, sounds: game.takeSounds(), picture };
    });
    outcome.fault ??= game.fault;
    return transfer(outcome, outcome.value?.picture ? [outcome.value.picture] : []);
  }

  loadExercise(name: string, code: string): Outcome<true> {
    return this.load((sandbox) => loadExercise(sandbox, name, code));
  }

  askExercise(questions: readonly unknown[][]): Outcome<unknown[]> {
    return attempt(this.sandbox, () => askExercise(this.sandbox, questions));
  }

  loadBot(code: string): Outcome<true> {
    return this.load(() => {
      this.freshBot.load(code);
      this.bot = this.freshBot;
    });
  }

  /** Up to `count` more ticks. None means that the run is over. */
  watchBot(count: number): Outcome<BotTick[]> {
    const [{ bot }, isLate] = [this, startSlice()];
    const ticks: BotTick[] = [];
    const outcome = attempt(this.sandbox, () => {
      while (ticks.length < count && !bot.recording.isOver) {
        ticks.push(bot.step(true));
        if (isLate()) return;
      }
    });
    return { ...outcome, value: ticks };
  }

  /** One slice of a run that nobody is watching. */
  runBot(ticks: number): Outcome<{ tick: number; measure: number; isDone: boolean }> {
    return attempt(this.sandbox, () => {
      const isDone = this.bot.playTo(ticks, startSlice());
      const { state } = this.bot.recording;
      return { tick: state.tick, measure: this.bot.kit.trial.measure(state), isDone };
    });
  }

  packBot(plan: Plan, by: Attempt): CurrentRun {
    const game = requireGame(plan.game);
    return packRun(draftOf(game, plan, this.bot.recording, by));
  }

  async tryHouseBot(plan: Plan, skill: Skill): Promise<number> {
    const game = requireGame(plan.game);
    const { trial } = await kitOf(game);
    return trial.measure(botRun(game, plan.start, trial.ticks, skill).state);
  }

  private load(start: (sandbox: Sandbox) => unknown): Outcome<true> {
    return attempt(this.fresh, () => {
      start(this.fresh);
      this.sandbox = this.fresh;
      return true;
    });
  }

  private paint(frame: GameFrame, pixels: Size, caption?: Caption): ImageBitmap {
    const { canvas } = this;
    if (canvas.width !== pixels.width || canvas.height !== pixels.height) {
      Object.assign(canvas, pixels);
    }
    try {
      paintFrame(contextOf(canvas, true), frame, caption);
    } catch {
      throw new CodeFault(STOPPED.meddling);
    }
    return canvas.transferToImageBitmap();
  }
}

function attempt<Value>(sandbox: Sandbox, work: () => Value): Outcome<Value> {
  try {
    return { value: work(), fault: null, logs: sandbox.takeLogs() };
  } catch (error) {
    return { value: null, fault: faultOf(error), logs: sandbox.takeLogs() };
  }
}
