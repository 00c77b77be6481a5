import * as z from 'zod';
import type { BotKit } from '#engine/bot-kit';
import type { PlayerInput } from '#engine/input';
import { idleInput, toAim, toAxis } from '#engine/input';
import { clamp } from '#engine/maths';
import { Recording } from '#engine/recording';
import type { BaseState, Start } from '#engine/rules';
import { ignoreEvent } from '#engine/rules';
import { TAU } from '#engine/trig';
import type { Game } from '#games/game';
import script from '../guest/bot.guest.js?raw';
import type { Sandbox } from '../sandbox';
import { actionsOf } from './help';
import { packWorld } from './packing';

/** In one tick. Any more are left out. */
const MAX_MARKS = 300;

const point = z.object({ x: z.number(), y: z.number() });
const anyMark = { at: point, colour: z.string() };
const mark = z.discriminatedUnion('kind', [
  z.object({ ...anyMark, kind: z.literal('line'), to: point }),
  z.object({ ...anyMark, kind: z.literal('ring'), radius: z.number().min(0) }),
  z.object({ ...anyMark, kind: z.literal('label'), text: z.string().max(60) }),
]);
/** Something that a bot has drawn, in field units. */
export type BotMark = z.infer<typeof mark>;

const ANSWER = z.object({
  presses: z.record(z.string(), z.number()),
  marks: z.array(mark).max(MAX_MARKS),
});

export interface BotTick {
  input: PlayerInput;
  marks: BotMark[];
}

/** A run with a player's bot in its one seat. Loading it and stepping it can throw a `CodeFault`. */
export class BotRun {
  readonly recording: Recording;
  private scenery: object | null = null;
  private aim = 0;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly game: Game,
    readonly kit: BotKit<BaseState>,
    start: Start,
  ) {
    this.recording = new Recording(game.rules, start);
  }

  load(code: string): void {
    const { game, kit, recording } = this;
    const actions = Object.entries(actionsOf(game, kit)).map(([name, { kind }]) => [name, kind]);
    const settings = {
      actions: Object.fromEntries(actions) as unknown,
      maxMarks: MAX_MARKS,
    };
    this.sandbox.load({ script, settings, entries: ['play'] }, code, recording.start.seed);
  }

  step(wantsMarks = false): BotTick {
    const { game, kit, recording } = this;
    const { state } = recording;
    const cards = game.pendingOffer?.(state, 0)?.options ?? [];
    const { packed, numbers } = packWorld({
      tick: state.tick,
      score: game.rules.status(state).score,
      ...(game.pendingOffer && { cards: cards.map(({ value }) => value) }),
      ...kit.world(state, 0),
    });
    const scenery = kit.scenery(state);
    const turn = { world: packed, scenery: scenery === this.scenery ? null : scenery, wantsMarks };
    this.scenery = scenery;
    const { presses, marks } = this.sandbox.call(turn, ANSWER, numbers);
    const { moveX = 0, moveY = 0, aim, pick = 0 } = presses as Partial<typeof presses>;
    if (aim !== undefined) this.aim = toAim(aim % TAU);
    const input = { ...idleInput(), moveX: toAxis(moveX), moveY: toAxis(moveY), aim: this.aim };
    kit.press(input, presses, state, 0);
    if (cards.length > 0) input.choice = cards[clamp(Math.round(pick), 0, cards.length - 1)].choice;
    recording.step([input], ignoreEvent);
    return { input, marks };
  }

  /** Plays on until the run is over, or has lasted `ticks`, or it `isLate`. Says whether it is done. */
  playTo(ticks: number, isLate: () => boolean): boolean {
    const { recording } = this;
    while (!recording.isOver && recording.state.tick < ticks) {
      if (isLate()) return false;
      this.step();
    }
    return true;
  }
}
