import { clamp } from '#engine/maths';
import type { Speaker } from '#stage/sound/speaker';
import type { Feedback } from '#stage/view';
import { gatesOf } from '../../rules/gates';
import { gatesToFinish } from '../../rules/progress';
import { windAt } from '../../rules/weather';
import type { Boat, RaceEvent, World } from '../../rules/world';
import { raceClock } from '../../rules/world';
import { SOUNDS } from './effects';
import { SHANTY } from './shanty';

/** Each gate's bell is the next note of a scale that suits the shanty. */
const BELL_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3];
const GULL_TICKS = 670;

function seatPan(world: World, seat: number): number {
  return world.players === 1 ? 0 : seat - 0.5;
}

/** Sound, shake and rumble for what happens to the players' own boats. */
export function soundEvent(feedback: Feedback, world: World, event: RaceEvent): void {
  const { speaker } = feedback;
  if ('isPlayer' in event && !event.isPlayer) return;
  const pan = 'seat' in event ? seatPan(world, event.seat) : 0;
  switch (event.type) {
    case 'gatePassed':
      speaker.play(event.lapEnded === null ? SOUNDS.buoy : SOUNDS.lap, {
        pan,
        pitch: event.lapEnded === null ? BELL_PITCHES[event.number % BELL_PITCHES.length] : 1,
      });
      feedback.rumble(event.seat, 0.15);
      break;
    case 'ranAground':
      speaker.play(SOUNDS.rocks, { pan, volume: Math.min(1, 0.3 + event.force / 4) });
      feedback.shake(event.force / 7);
      feedback.rumble(event.seat, Math.min(1, event.force / 3));
      break;
    case 'boatsBumped':
      for (const seat of event.seats.filter((each) => each < world.players)) {
        speaker.play(SOUNDS.bump, {
          pan: seatPan(world, seat),
          volume: Math.min(1, 0.3 + event.force / 3),
        });
        feedback.rumble(seat, 0.35);
      }
      break;
    default:
      speaker.play(PLAIN_SOUNDS[event.type], { pan });
  }
}

const PLAIN_SOUNDS = {
  countedDown: SOUNDS.count,
  raceStarted: SOUNDS.gun,
  timedOut: SOUNDS.timeOut,
  gateMissed: SOUNDS.missed,
  finished: SOUNDS.fanfare,
  towed: SOUNDS.tow,
  hornSounded: SOUNDS.horn,
};

export function soundTick(speaker: Speaker, world: World): void {
  const players = world.boats.slice(0, world.players);
  for (const boat of players) soundBoat(speaker, world, boat);
  if (world.tick % GULL_TICKS === 40)
    speaker.play(SOUNDS.gulls, {
      pan: Math.sin(world.tick) * 0.7,
      pitch: 1 + Math.cos(world.tick) * 0.1,
    });
  if (!world.hasTimedOut) speaker.music(SHANTY, intensityOf(world, players));
}

function soundBoat(speaker: Speaker, world: World, boat: Boat): void {
  const seat = { pan: seatPan(world, boat.seat), holder: boat.seat };
  const pace = clamp(Math.abs(boat.speed) / 4.2, 0, 1.4);
  const revs = Math.abs(boat.throttle);
  if (boat.kind === 'margaret-todd') {
    speaker.sustain(SOUNDS.wind, {
      ...seat,
      volume: 0.2 + pace * 0.4,
      pitch: 0.7 + pace * 0.5 + windAt(world, boat).gust * 0.6,
    });
  } else {
    speaker.sustain(boat.kind === 'starfish' ? SOUNDS.diesel : SOUNDS.jets, {
      ...seat,
      volume: 0.3 + revs * 0.35,
      pitch: 0.7 + revs * 0.35 + pace * 0.45,
    });
  }
  speaker.sustain(SOUNDS.wash, {
    ...seat,
    volume: Math.min(1, 0.1 + pace * 0.35 + Math.abs(boat.slip) * 0.3),
    pitch: 0.8 + pace * 0.3,
  });
  if (boat.isScraping && pace > 0.1)
    speaker.sustain(SOUNDS.scrape, { ...seat, volume: Math.min(1, pace) });
}

function intensityOf(world: World, players: readonly Boat[]): number {
  if (raceClock(world) < 0) return 0;
  const passed = Math.max(...players.map(({ splits }) => splits.length));
  const isLastLap = gatesToFinish(world) - passed <= gatesOf(world.course).length;
  return isLastLap ? 1 : 0.35 + (0.6 * passed) / gatesToFinish(world);
}
