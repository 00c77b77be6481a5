// Packing and re-simulating runs take too long for the thread that draws the frames.
import '../no-eval';
import { Refusal } from '../../../formats/refusal';
import { readRunBytes } from '../../../formats/run-text';
import type { BaseState } from '../../engine/rules';
import { ignoreEvent } from '../../engine/rules';
import { Snapshots } from '../../engine/snapshots';
import type { OpenRun } from '../../games/run-checking';
import { asGuest, openRun, verifyRun } from '../../games/run-checking';
import { packRun } from '../../games/run-writing';
import type { Headway, Jobs, Milestone, Reply, Request } from './jobs';

const HEADWAY_MS = 100;

type Tell = (headway: Headway) => void;

function verifyAloud(run: OpenRun, tell: Tell): BaseState {
  let toldAt = performance.now();
  return verifyRun(run, {
    onEvent: ignoreEvent,
    onTick({ tick }) {
      if (tick % 16 !== 0 || performance.now() - toldAt < HEADWAY_MS) return;
      toldAt = performance.now();
      tell({ share: tick / run.tape.ticks });
    },
  });
}

function indexAloud(run: OpenRun, tell: Tell): BaseState {
  const milestones: Milestone[] = [];
  // Thins out in step with the page's snapshots, so that none is sent only to be dropped.
  const sent = new Snapshots(null);
  return verifyRun(run, {
    onEvent(event, { tick }) {
      const milestone = run.game.milestone(event);
      if (milestone) milestones.push({ ...milestone, tick });
    },
    onTick(state) {
      if (state.tick !== sent.dueTick && state.tick !== run.tape.ticks) return;
      // The length of its JSON is a fair guess at the memory that it takes.
      const bytes = JSON.stringify(state).length;
      sent.keep(null, bytes);
      tell({
        share: state.tick / run.tape.ticks,
        snapshot: { state, bytes },
        milestones: milestones.splice(0),
      });
    },
  });
}

function jobsTelling(tell: Tell): Jobs {
  return {
    pack: packRun,
    admit(bytes) {
      const run = openRun(readRunBytes(bytes));
      return asGuest(run, verifyAloud(run, tell));
    },
    finish: (file) => verifyAloud(openRun(file), tell),
    index: (file) => indexAloud(openRun(file), tell),
  };
}

addEventListener('message', ({ data: { ticket, job, argument } }: MessageEvent<Request>) => {
  const reply = (message: Reply): void => postMessage(message);
  const jobs = jobsTelling((headway) => reply({ ticket, type: 'headway', headway }));
  try {
    reply({ ticket, type: 'done', value: jobs[job](argument as never) });
  } catch (error) {
    if (error instanceof Refusal) reply({ ticket, type: 'refused', text: error.message });
    else reply({ ticket, type: 'failed', text: String((error as Error).stack) });
  }
});
