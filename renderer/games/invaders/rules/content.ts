import * as z from 'zod';
import { recordId } from '#engine/content-checking';
import type { Knob, ValueOf } from '#engine/knobs';
import { count, dial, group, optional, reference, toggle } from '#engine/knobs';
import { playersSchema } from '#engine/rules';
import { cannon, gun, overdrive, pickups, powers } from './schema/arms';
import { attacks, bombs, breeds, families } from './schema/foes';
import { entrances, fields, formations, zones } from './schema/places';
import { lines, route, saucer, scoring, sets } from './schema/rewards';

const march = group('March', {
  stepPixels: count('Ripple step', 1, 8),
  lastStepRight: count('The last invader’s step to the right', 1, 8),
  dropPixels: count('Drop at an edge', 1, 24),
  haltTicks: count('Ticks that a kill halts it', 0, 60),
  patienceTicks: count('Ticks before a patrol loses patience', 0, 7200),
  impatientSink: dial('Extra sinking speed after that', 0, 0.3, 0.005),
  swayPixels: dial('Size of weaving and breathing', 0, 30, 1),
  swayRadiansPerTick: dial('Speed of weaving, breathing and wheeling', 0, 0.1, 0.002),
  diveSpeed: dial('Dive speed', 0.5, 6, 0.1),
  diveSteering: dial('Dive steering', 0, 0.3, 0.005),
  retreatPixels: count('A landing is thrown back this far', 40, 160),
});

const campaign = group('Campaign', {
  firstZone: reference('Begin in', 'zones'),
  firstWave: count('Begin at its wave', 1, 20),
  shieldsStopShots: toggle('Shields stop your own shots'),
  landingEndsGame: toggle('A landing ends the game, not just a life'),
  restTicks: count('Ticks between waves', 1, 600),
});

const LEVEL = group('Difficulty', {
  extraLives: count('Extra lives', 0, 5),
  pace: dial('Speed of bombs, dives and sinking', 0.4, 2, 0.05),
  fury: dial('Rate of fire', 0.2, 3, 0.05),
  furyPerStage: dial('Change in that rate with each stage', -0.1, 1, 0.01),
});
const level = (label: string): Knob<ValueOf<typeof LEVEL>> => ({ ...LEVEL, label });

export const contentKnobs = group('Invaders', {
  gun,
  overdrive: optional(overdrive),
  cannon,
  powers,
  pickups,
  bombs,
  march,
  saucer,
  scoring,
  sets: optional(sets),
  lines: optional(lines),
  campaign,
  route: optional(route),
  zones,
  formations,
  entrances,
  breeds,
  families,
  attacks,
  fields,
  difficulties: group('Difficulties', {
    easy: level('Easy'),
    normal: level('Normal'),
    hard: level('Hard'),
  }),
});

export const setupSchema = z.strictObject({
  twist: recordId.optional(),
  difficulty: z.enum(['easy', 'normal', 'hard']),
  players: playersSchema({}),
});

export type Setup = z.infer<typeof setupSchema>;
export type Content = ValueOf<typeof contentKnobs>;
export type Attack = Content['attacks'][number];
export type Move = Attack['move'];
export type Breed = Content['breeds'][number];
export type Hatching = NonNullable<Breed['splits']>;
export type Entrance = Content['entrances'][number];
export type Family = Content['families'][number];
export type Field = Content['fields'][number];
export type Formation = Content['formations'][number];
export type Power = Content['powers'][number];
export type Weapon = Extract<Power['effect'], { kind: 'weapon' }>;
export type Zone = Content['zones'][number];
export type ZoneRule = NonNullable<Zone['rule']>;
export type WavePlan = Zone['waves'][number];
export type Route = NonNullable<Content['route']>;
