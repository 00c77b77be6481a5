import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { clamp } from '#engine/maths';
import type { Speaker } from '#stage/sound/speaker';
import type { Sound } from '#stage/sound/synth';
import type { Feedback } from '#stage/view';
import type { RaceEvent } from '../../rules/events';
import { fogAt, nextBreach, vesselAt } from '../../rules/hazards/places';
import type { Hazard } from '../../rules/knobs/course';
import { gatesToFinish } from '../../rules/route';
import { trimError } from '../../rules/skills/power';
import { bayClock, windAt } from '../../rules/weather';
import type { Boat, World } from '../../rules/world';
import { captainOf, courseOf, kindOf, playersOf, raceClock } from '../../rules/world';
import { WARNING_TICKS } from '../hazards/whale';
import { lightOf } from '../palette';
import { SOUNDS } from './effects';
import { RACING_SOUNDS as RACING } from './racing-effects';
import { TUNES } from './tunes';

/** A gate's bell climbs a scale with the streak, or goes round it where there are no streaks. */
const BELL_PITCHES = [1, 9 / 8, 5 / 4, 3 / 2, 5 / 3, 2];
const [GULL_TICKS, HOOT_TICKS, FOGHORN_TICKS] = [670, 150, 420];
const EARSHOT = 650;
const ENGINES = { 'dive-boat': SOUNDS.diesel, catamaran: SOUNDS.jets };

const PLAIN_SOUNDS: Partial<Record<RaceEvent['type'], Sound>> = {
  countedDown: SOUNDS.count,
  raceStarted: SOUNDS.gun,
  timedOut: SOUNDS.timeOut,
  gateMissed: SOUNDS.missed,
  finished: SOUNDS.fanfare,
  towed: SOUNDS.tow,
  hornSounded: SOUNDS.horn,
  shortcutTaken: RACING.shortcut,
  buoyTouched: RACING.clang,
  gustCaught: RACING.gust,
  surfed: RACING.surf,
  overheated: RACING.boil,
  trickReady: RACING.ready,
  blasted: SOUNDS.bump,
  refitted: RACING.hammer,
  signalHoisted: RACING.signal,
  raceScored: SOUNDS.lap,
};

const SNAGS: Partial<Record<Hazard['kind'], Sound>> = {
  shoal: RACING.sand,
  pots: RACING.fouled,
  vessel: SOUNDS.rocks,
  whirlpool: RACING.gurgle,
  swell: RACING.slam,
};

function seatPan(world: World, seat: number): number {
  return world.players === 1 ? 0 : seat - 0.5;
}

/** As the nearest player hears it. */
function playAt(speaker: Speaker, world: World, sound: Sound, at: Point, earshot = EARSHOT): void {
  const [hearer] = playersOf(world).sort((a, b) => distance(a, at) - distance(b, at));
  const volume = 1 - distance(hearer, at) / earshot;
  const pan = world.players > 1 ? seatPan(world, hearer.seat) : (at.x - hearer.x) / earshot;
  if (volume > 0) speaker.play(sound, { volume: Math.sqrt(volume), pan });
}

/** Sound, shake and rumble for what happens to the players' boats, or near them. */
export function soundEvent(feedback: Feedback, world: World, event: RaceEvent): void {
  const { speaker } = feedback;
  if (event.type === 'whaleBreached') playAt(speaker, world, RACING.slam, event);
  else if (event.type === 'regattaEnded') speaker.play(SOUNDS.fanfare);
  else if (event.type === 'trickUsed') {
    const boat = world.boats[event.seat];
    playAt(speaker, world, RACING[captainOf(world, boat).trick?.look ?? 'rocket'], boat);
  } else if (!('isPlayer' in event) || event.isPlayer) soundOwnEvent(feedback, world, event);
}

function soundOwnEvent(feedback: Feedback, world: World, event: RaceEvent): void {
  const { speaker } = feedback;
  const pan = 'seat' in event ? seatPan(world, event.seat) : 0;
  const sound = event.type === 'snagged' ? SNAGS[event.by] : PLAIN_SOUNDS[event.type];
  if (sound) speaker.play(sound, { pan });
  switch (event.type) {
    case 'gatePassed': {
      const note = world.content.skills.streak ? Math.min(5, event.streak) : event.number % 5;
      if (event.lapEnded === null) speaker.play(SOUNDS.buoy, { pan, pitch: BELL_PITCHES[note] });
      else speaker.play(SOUNDS.lap, { pan });
      feedback.rumble(event.seat, 0.15);
      break;
    }
    case 'driftCharged':
      speaker.play(RACING.charged, { pan, pitch: 0.75 + event.stage * 0.25 });
      break;
    case 'driftReleased':
      speaker.play(RACING.burst, { pan, pitch: 0.85 + event.stage * 0.15 });
      feedback.rumble(event.seat, 0.2 + event.stage * 0.15);
      break;
    case 'ranAground':
      speaker.play(SOUNDS.rocks, { pan, volume: Math.min(1, 0.3 + event.force / 4) });
      feedback.shake(event.force / 7);
      feedback.rumble(event.seat, Math.min(1, event.force / 3));
      break;
    case 'buoyTouched':
    case 'snagged':
    case 'blasted':
      feedback.shake(0.2);
      feedback.rumble(event.seat, 0.5);
      break;
    case 'boatsBumped':
      for (const seat of event.seats.filter((each) => each < world.players)) {
        const volume = Math.min(1, 0.3 + event.force / 3);
        speaker.play(SOUNDS.bump, { pan: seatPan(world, seat), volume });
        feedback.rumble(seat, 0.35);
      }
      break;
  }
}

export function soundTick(speaker: Speaker, world: World): void {
  for (const boat of playersOf(world)) soundBoat(speaker, world, boat);
  soundHazards(speaker, world);
  if (world.tick % GULL_TICKS === 40 && !lightOf(world).hasLamps)
    speaker.play(SOUNDS.gulls, {
      pan: Math.sin(world.tick) * 0.7,
      pitch: 1 + Math.cos(world.tick) * 0.1,
    });
  if (!world.hasTimedOut) speaker.music(TUNES[courseOf(world).tune], intensityOf(world));
}

/** Each is heard before it is met. */
function soundHazards(speaker: Speaker, world: World): void {
  const clock = bayClock(world);
  for (const hazard of courseOf(world).hazards) {
    if (hazard.kind === 'vessel' && clock % HOOT_TICKS === 0)
      playAt(speaker, world, RACING.hooter, vesselAt(hazard, clock), 380);
    if (hazard.kind !== 'whale') continue;
    const breach = nextBreach(hazard, clock);
    if (breach.ticks === WARNING_TICKS) playAt(speaker, world, RACING.whale, breach);
  }
  if (clock % FOGHORN_TICKS === 0 && playersOf(world).some((boat) => fogAt(world, boat) > 0))
    speaker.play(RACING.foghorn);
}

function soundBoat(speaker: Speaker, world: World, boat: Boat): void {
  const hold = (sound: Sound, volume: number, pitch = 1): void => {
    const seat = { pan: seatPan(world, boat.seat), holder: boat.seat };
    if (volume > 0) speaker.sustain(sound, { ...seat, volume: Math.min(1, volume), pitch });
  };
  const pace = clamp(Math.abs(boat.speed + boat.burst) / 4.2, 0, 1.5);
  const revs = boat.stallTicks > 0 ? 0.1 : Math.abs(boat.throttle);
  const { look } = kindOf(world, boat);
  if (look === 'schooner')
    hold(SOUNDS.wind, 0.2 + pace * 0.4, 0.7 + pace * 0.5 + windAt(world, boat).gust * 0.6);
  else hold(ENGINES[look], 0.3 + revs * 0.35, 0.7 + revs * 0.35 + pace * 0.45);
  hold(SOUNDS.wash, 0.1 + pace * 0.35 + Math.abs(boat.slip) * 0.3, 0.8 + pace * 0.3);
  if (boat.isScraping && pace > 0.1) hold(SOUNDS.scrape, pace);
  if (boat.finishTicks !== null || raceClock(world) < 0) return;
  hold(RACING.carving, Math.abs(boat.drift.side), 0.8 + Math.min(1.5, boat.drift.radians) * 0.3);
  hold(RACING.slipstream, boat.draft - 0.15, 0.8 + boat.draft * 0.5);
  hold(RACING.simmer, (boat.heat - 0.65) * 3, 0.4 + boat.heat);
  hold(RACING.flogging, Math.abs(trimError(world, boat)) * 3 - 0.15);
}

function intensityOf(world: World): number {
  if (raceClock(world) < 0) return 0;
  const passed = Math.max(...playersOf(world).map(({ splits }) => splits.length));
  const isLastLap = gatesToFinish(world) - passed <= courseOf(world).gates.length;
  return isLastLap ? 1 : 0.35 + (0.6 * passed) / gatesToFinish(world);
}
