import { CHECKPOINT_TICKS, TICKS_PER_SECOND } from '#formats/limits';
import type { Input } from '#engine/input';
import { AXIS_MAX, CHANNELS, idleInput } from '#engine/input';
import inputSource from '../../engine/input.ts?PlayerInput&source';
import recordingSource from '../../engine/recording.ts?checkpointOf,Recording&source';
import { packTape } from '#engine/tape-packing';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import { keyTilt } from '#stage/lesson-keys';
import type { Painter } from '#stage/painter';
import { SIZE } from '../art';
import { RUN_TICKS, steerTo } from './comet-catch';
import rulesSource from './comet-catch.ts?step,somewhere&source';
import { drawStudio, LIVE_CORNER } from './picture';
import { SEED, SMUDGE, Studio } from './studio';

type ControlId = 'delay' | 'seed' | 'smudge' | 'again';

const COMETS_TO_CATCH = 2;
const REST_TICKS = TICKS_PER_SECOND;

class ReplayScene implements Scene<ControlId> {
  private studio = new Studio({ seed: SEED, isSmudged: false });
  private ticks = 0;
  private hasPilot = false;
  private caughtByBot = 0;

  tick(reader: Reader<ControlId>): void {
    const { delay, seed, smudge, again } = reader.values;
    const delayTicks = Math.round(delay * TICKS_PER_SECOND);
    if (again === 1 || this.ticks > RUN_TICKS + delayTicks + REST_TICKS) {
      this.studio = new Studio(this.studio.tampering);
      this.ticks = 0;
      this.hasPilot = false;
      this.caughtByBot = 0;
    }
    this.studio.tamper({ seed, isSmudged: smudge === 1 });
    this.studio.record(this.inputFrom(reader));
    if (!this.hasPilot) this.caughtByBot = this.studio.live.state.caught;
    this.studio.replayTo(Math.max(0, ++this.ticks - delayTicks));
  }

  draw(painter: Painter, blend: number): void {
    drawStudio(painter, this.studio, blend);
  }

  goalsMet(): Record<string, boolean> {
    const { live, isFaithful } = this.studio;
    const caught = live.state.caught - this.caughtByBot;
    return { stray: !isFaithful, fly: caught >= COMETS_TO_CATCH };
  }

  readout(): string {
    const { live, isFaithful } = this.studio;
    const size = `${live.tape.ticks} ticks pack into ${packTape(live.tape.copy()).length} letters`;
    return `${size} · the replay ${isFaithful ? 'matches' : 'has strayed'}`;
  }

  /** A bot flies until the reader does. */
  private inputFrom({ keys, drag }: Reader<ControlId>): Input {
    const { state } = this.studio.live;
    this.hasPilot ||= keys.size > 0 || drag !== null;
    if (!this.hasPilot) return steerTo(state, state.comet);
    if (drag) return steerTo(state, { x: drag.x - LIVE_CORNER.x, y: drag.y - LIVE_CORNER.y });
    const axis = (less: string, more: string): number => keyTilt(keys, less, more) * AXIS_MAX;
    const [moveX, moveY] = [axis('ArrowLeft', 'ArrowRight'), axis('ArrowUp', 'ArrowDown')];
    return [{ ...idleInput(), moveX, moveY }];
  }
}

export const replays: Lesson<ControlId> = {
  paragraphs: [
    `A replay is not a film. Each tick, the rules are told just ${CHANNELS.length} small numbers about your hands, and we write those on a **tape**. Give the same rules the same start and the same tape, and everything must happen again. Rules like that are called **deterministic**.`,
    'The game on the right is never told where the rocket is. It only reads the tape, a moment after the game on the left has written it.',
    'What about luck? The comets come from a recipe that scrambles a number to get the next. It looks random, but from the same first number, the **seed**, it always gives the same list. So a saved run is its seed, its settings and its tape.',
    `That is also how the arcade checks a score: it plays the tape and sees what it earns. Every ${CHECKPOINT_TICKS / TICKS_PER_SECOND} seconds a **checkpoint** notes the score and the luck, so a replay that strays is soon caught.`,
  ],
  tryThis: `Smudge ${SMUDGE.ticks} ticks off the tape, and watch the replay chase comets that are not there. Then fly the rocket yourself: drag on the left, or take the controls.`,
  goals: {
    stray: 'Make the replay stray',
    fly: `Fly the rocket yourself, and catch ${COMETS_TO_CATCH} comets in one run`,
  },
  size: SIZE,
  controls: {
    delay: {
      kind: 'slider',
      label: 'Seconds that the replay waits',
      min: 0,
      max: 3,
      step: 0.25,
      initial: 1,
    },
    seed: { kind: 'slider', label: 'The replay’s seed', min: 1, max: 12, step: 1, initial: SEED },
    smudge: { kind: 'toggle', label: 'Smudge the tape', initial: false },
    again: { kind: 'button', label: 'Record a new run' },
  },
  keysHint: 'The arrows fly the rocket.',
  createScene: () => new ReplayScene(),
  sources: [inputSource, recordingSource, rulesSource],
};
