import type { Knob } from '#engine/knobs';
import { count, dial, group, oneOf } from '#engine/knobs';
import type { Choice, Draft, Panel } from '#games/editor';
import type { Sprite } from '#stage/sprite';
import { SURVIVAL } from '../content/survival';
import { THEME_LOOKS } from '../rules/knobs/looks';
import type { Level, Wave } from './level';
import { HAZARDS, HEALTH, MOST_QUICKENING, MOST_ZOMBIES, THEME_NAMES } from './level';
import {
  eventPicture,
  hazardPicture,
  NOTHING,
  SURPRISES,
  themePictures,
  zombiePicture,
} from './pictures';
import { withHazard } from './tiles';
import { HAZARD_WORDS } from './tools';

// A wave's `brings` is offered among the leaders and the events. No record's id can begin so.
const NONE = '-';
const SURPRISE = '?';

const LEADERS: Choice[] = [
  { value: NONE, name: 'Nobody', picture: NOTHING },
  { value: '?newcomer', name: 'A surprise', picture: SURPRISES.newcomer },
  { value: '?boss', name: 'Any boss', picture: SURPRISES.boss },
  { value: '?finale', name: 'Two bosses', picture: SURPRISES.finale },
  ...SURVIVAL.zombies
    .filter(({ joins }) => joins === 'if drawn' || joins === 'as a boss')
    .map(({ id, name }) => ({ value: id, name, picture: zombiePicture(id) })),
];
const EVENTS: Choice[] = [
  { value: NONE, name: 'None', picture: NOTHING },
  { value: '?event', name: 'A surprise', picture: SURPRISES.event },
  ...SURVIVAL.events.map(({ id, name }) => ({ value: id, name, picture: eventPicture(id) })),
];

const valuesOf = (choices: Choice[]): string[] => choices.map(({ value }) => value);

const healthDial = (label: string): Knob<number> => dial(label, HEALTH.least, HEALTH.most, 0.1);

const EVERY_WAVE = {
  size: count('Zombies', 1, MOST_ZOMBIES),
  leader: oneOf('Led by', valuesOf(LEADERS)),
  event: oneOf('Event', valuesOf(EVENTS)),
  toughness: healthDial('Zombies’ health ×'),
};
const WAVE = group('Wave', EVERY_WAVE);
const BOSS_WAVE = group('Wave', { ...EVERY_WAVE, bossHealth: healthDial('Boss’s health ×') });
const MAP = group('Map', {
  theme: oneOf('Theme', THEME_LOOKS),
  hazard: oneOf('Hazard', HAZARDS),
  quickening: count('Each wave is faster by, in %', 0, MOST_QUICKENING),
  lives: count('Lives', 1, 9),
});

function picksOf({ brings, leader, event }: Wave): { leader: string; event: string } {
  return {
    leader: leader ?? (brings && brings !== 'event' ? SURPRISE + brings : NONE),
    event: event ?? (brings === 'event' ? SURPRISE + brings : NONE),
  };
}

/** What is new about a wave, for its tab. */
export function pictureOfWave(wave: Wave): Sprite | null {
  const { leader, event } = picksOf(wave);
  const [choices, picked] = leader === NONE ? [EVENTS, event] : [LEADERS, leader];
  return picked === NONE ? null : (choices.find(({ value }) => value === picked)?.picture ?? null);
}

function hasBoss({ brings, leader }: Wave): boolean {
  const isBoss = SURVIVAL.zombies.some(({ id, joins }) => id === leader && joins === 'as a boss');
  return isBoss || brings === 'boss' || brings === 'finale';
}

interface WaveSettings {
  size: number;
  leader: string;
  event: string;
  toughness: number;
  bossHealth?: number;
}

function wavePanel(draft: Draft<Level>): Panel<Level, WaveSettings> {
  const { level, page } = draft;
  const shown = level.waves[page];
  const before = picksOf(shown);
  return {
    title: `Wave ${page + 1}`,
    knob: hasBoss(shown) ? BOSS_WAVE : WAVE,
    value: {
      size: shown.size,
      ...before,
      toughness: shown.toughness ?? 1,
      ...(hasBoss(shown) && { bossHealth: shown.bossHealth ?? 1 }),
    },
    choices: { leader: LEADERS, event: EVENTS },
    set({ size, leader, event, toughness, bossHealth = 1 }) {
      // The night draws one surprise for a wave, so the newer wish wins.
      const wishes = event === before.event ? [leader, event] : [event, leader];
      const brings = wishes.find((wish) => wish.startsWith(SURPRISE))?.slice(1) as Wave['brings'];
      const isNamed = (pick: string): boolean => pick !== NONE && !pick.startsWith(SURPRISE);
      const wave: Wave = {
        size,
        ...(brings && { brings }),
        ...(isNamed(leader) && { leader }),
        ...(isNamed(event) && { event }),
        ...(toughness !== 1 && { toughness }),
      };
      if (bossHealth !== 1 && hasBoss(wave)) wave.bossHealth = bossHealth;
      return { ...draft, level: { ...level, waves: level.waves.with(page, wave) } };
    },
  };
}

function mapPanel(draft: Draft<Level>): Panel<Level, Omit<Level, 'tiles' | 'waves'>> {
  const { theme, hazard, quickening, lives } = draft.level;
  return {
    title: 'The whole night',
    knob: MAP,
    value: { theme, hazard, quickening, lives },
    choices: {
      theme: THEME_LOOKS.map((value) => ({
        value,
        name: THEME_NAMES[value],
        picture: themePictures(value).theme,
      })),
      hazard: HAZARDS.map((value) => ({
        value,
        name: HAZARD_WORDS[value].name,
        picture: hazardPicture(value),
      })),
    },
    set: (value) => ({ ...draft, level: { ...withHazard(draft.level, value.hazard), ...value } }),
  };
}

export function panelsFor(draft: Draft<Level>): Panel<Level>[] {
  return [wavePanel(draft), mapPanel(draft)];
}
