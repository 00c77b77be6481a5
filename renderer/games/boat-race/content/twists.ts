import type { Twist } from '#engine/twist';
import { magnitude } from '#engine/maths';
import { atan2, PI } from '#engine/trig';
import type { Content, Level } from '../rules/content';
import type { Course, Hazard, Metres } from '../rules/knobs/course';
import type { BoatKind, Trick } from '../rules/knobs/crew';

interface Draft extends Omit<Twist<Content>, 'picture' | 'change'> {
  boat?: (kind: BoatKind) => Partial<BoatKind>;
  /** What every captain's horn does. */
  trick?: Trick;
  course?: (course: Course) => Partial<Course>;
  more?: (content: Content) => Partial<Content>;
}

function twist({ boat, trick, course, more, ...heading }: Draft): Twist<Content> {
  return {
    ...heading,
    picture: { field: 'twist', value: heading.id },
    change: (content) => ({
      ...content,
      boats: content.boats.map((kind) => ({ ...kind, ...boat?.(kind) })),
      captains: content.captains.map((captain) => ({ ...captain, ...(trick && { trick }) })),
      courses: content.courses.map((each) => ({ ...each, ...course?.(each) })),
      ...more?.(content),
    }),
  };
}

interface Leg {
  /** A place so far along it, as a share, and so many metres to starboard. */
  at(share: number, starboard?: number): Metres;
  bearing: number;
  /** 1 and -1 in turn. */
  side: number;
}

/** Every second leg of a course, leaving the start clear. */
function legsOf({ gates }: Course, most: number): Leg[] {
  const legs = gates.slice(1, -1).map(([toEast, toSouth], leg): Leg => {
    const [east, south] = gates[leg];
    const [across, down] = [toEast - east, toSouth - south];
    const length = magnitude(across, down);
    return {
      at: (share, starboard = 0) => [
        Math.round(east + across * share - (down * starboard) / length),
        Math.round(south + down * share + (across * starboard) / length),
      ],
      bearing: Math.round((atan2(across, -down) * 180) / PI + 360) % 360,
      side: leg % 4 === 0 ? 1 : -1,
    };
  });
  return legs.filter((_, leg) => leg % 2 === 0).slice(0, most);
}

function onLegs(hazardOn: (leg: Leg) => Hazard): Draft['course'] {
  return (course) => ({ hazards: [...course.hazards, ...legsOf(course, 7).map(hazardOn)] });
}

function narrower(level: Level): Level {
  return { ...level, gateWidth: level.gateWidth * 0.75 };
}

export const TWISTS: Twist<Content>[] = [
  twist({
    id: 'frozen-bay',
    name: 'Frozen bay',
    blurb: 'There is hardly any grip. Turn early, and go through the gates sideways.',
    boat: () => ({ grip: 0.025, turnRadiansPerTick: 0.048, pickup: 0.018 }),
    more: ({ water }) => ({ water: { ...water, carry: 0.9 } }),
  }),
  twist({
    id: 'bumper-boats',
    name: 'Bumper boats',
    blurb: 'Hulls bounce like rubber, and every horn sends the others flying.',
    trick: {
      name: 'Foghorn',
      look: 'blast',
      cooldownSeconds: 6,
      seconds: 1,
      perks: { knocks: 0 },
      burst: 1,
      blast: { radius: 220, shove: 3, slowing: 0.15 },
    },
    more: ({ water }) => ({ water: { ...water, bounce: 0.9, scrape: 0, bump: 1 } }),
  }),
  twist({
    id: 'rocket-day',
    name: 'Rocket day',
    blurb: 'Every horn is a rocket, ready again in four seconds. Point first, and then light it.',
    boat: ({ topSpeed }) => ({ topSpeed: topSpeed * 0.85 }),
    trick: {
      name: 'Rocket',
      look: 'rocket',
      cooldownSeconds: 4,
      seconds: 1.5,
      perks: {},
      burst: 4.5,
    },
  }),
  twist({
    id: 'wake-riders',
    name: 'Wake riders',
    blurb: 'A wake is long, and a third faster. Whoever leads into the last leg gets passed.',
    more: ({ skills }) => ({
      skills: {
        ...skills,
        slipstream: { length: 520, halfWidth: 56, speed: 0.33, buildTicks: 25, fadeTicks: 110 },
      },
    }),
  }),
  twist({
    id: 'drift-kings',
    name: 'Drift kings',
    blurb: 'Boats are slower, but drifts charge twice as fast and pay double.',
    boat: ({ topSpeed }) => ({ topSpeed: topSpeed * 0.88 }),
    more: ({ skills }) => ({
      skills: {
        ...skills,
        drift: skills.drift && {
          ...skills.drift,
          stages: skills.drift.stages.map(({ radians, burst }) => ({
            radians: radians / 2,
            burst: burst * 2,
          })),
        },
      },
    }),
  }),
  twist({
    id: 'tall-ships',
    name: 'Tall ships',
    blurb: 'Every boat is a schooner, and the gusts are fierce. Hunt the dark water.',
    boat: () => ({ look: 'schooner', sailShare: 0.6, hull: { halfKeel: 38, radius: 13 } }),
    more: ({ weather, skills }) => ({
      weather: { ...weather, gusts: 0.8 },
      skills: { ...skills, trim: skills.trim && { ...skills.trim, leeway: 0.2, gustBurst: 2 } },
    }),
  }),
  twist({
    id: 'spring-tide',
    name: 'Spring tide',
    blurb: 'The tide races with you down one side of a leg, and against you down the other.',
    course: (course) => ({
      streams: legsOf(course, 6).flatMap((leg): Course['streams'] => [
        [...leg.at(0.5, 190 * leg.side), leg.bearing],
        [...leg.at(0.5, -190 * leg.side), (leg.bearing + 180) % 360],
      ]),
    }),
    more: ({ weather }) => ({
      weather: { ...weather, tide: 2, streamRadius: 190, tideSeconds: 16 },
    }),
  }),
  twist({
    id: 'clean-sheet',
    name: 'Clean sheet',
    blurb: 'Gates are narrow, and eight clean ones make you far faster. One touch loses it all.',
    boat: ({ topSpeed }) => ({ topSpeed: topSpeed * 0.9 }),
    more: ({ skills, difficulties: { easy, normal, hard } }) => ({
      skills: { ...skills, streak: { most: 8, speed: 0.05, slowing: 0.3 } },
      difficulties: { easy: narrower(easy), normal: narrower(normal), hard: narrower(hard) },
    }),
  }),
  twist({
    id: 'whale-watch',
    name: 'Whale watch',
    blurb: 'Whales breach all round the course. Shave the bubbles, and ride the wave.',
    course: onLegs((leg) => ({
      kind: 'whale',
      route: [leg.at(0.3, 60 * leg.side), leg.at(0.7, -60 * leg.side)],
      speed: 0.6,
      breachSeconds: 3,
      radius: 80,
      slowing: 0.5,
      burst: 3.5,
    })),
  }),
  twist({
    id: 'maelstrom',
    name: 'Maelstrom',
    blurb: 'Whirlpools lie in the way. Take the side that turns with you, and be slung on.',
    course: onLegs((leg) => ({
      kind: 'whirlpool',
      at: leg.at(0.5, 50 * leg.side),
      radius: 170,
      swirl: 3 * leg.side,
      slowing: 0.5,
    })),
  }),
  twist({
    id: 'pea-souper',
    name: 'Pea souper',
    blurb: 'Fog blinds the whole fleet, and each gate flings you at the next. Steer by the lamps.',
    course: (course) => ({
      light: 'mist',
      ...onLegs((leg) => ({
        kind: 'fog',
        route: [leg.at(0.3), leg.at(1)],
        speed: 0.3,
        radius: 620,
      }))?.(course),
    }),
    more: ({ water }) => ({ water: { ...water, surge: 1.6 } }),
  }),
];
