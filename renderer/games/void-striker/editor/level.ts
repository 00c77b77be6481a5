// A level is a few waves, each a timeline of things, and perhaps a boss after them.
import { schemaOf } from '#engine/content-checking';
import type { ValueOf } from '#engine/knobs';
import { count, dial, either, group, oneOf, table, toggle, words } from '#engine/knobs';
import { TICKS_PER_SECOND } from '#formats/limits';
import { ARCADE } from '../content/modes';
import { SHAPES } from '../rules/schema/sectors';
import { FIELD } from '../rules/world';

export const MOST_WAVES = 8;
export const WAVE_TICKS = 30 * TICKS_PER_SECOND;
/** Both in one wave. */
export const MOST_THINGS = 72;
export const MOST_ENEMIES = 400;
export const LARGEST_SQUAD = 120;
export const NONE = 'none';

const idsOf = (records: readonly { id: string }[]): string[] => records.map(({ id }) => id);
export const HAZARDS = ARCADE.sectors.flatMap(({ hazard }) => hazard?.force ?? []);

export const shape = oneOf('Formation', SHAPES);
export const pickup = oneOf('Pickup', idsOf(ARCADE.pickups.kinds));
export const boss = oneOf('Boss', [NONE, ...idsOf(ARCADE.bosses)], 'It follows the last wave.');

/** `across` is from the field's left. For a squad from a side, it is the same share of the way down. */
const place = { ticks: count('Time', 0, WAVE_TICKS), across: count('Place', 0, FIELD.width) };

const thing = either('Thing', {
  squad: {
    ...place,
    enemy: oneOf('Enemy', idsOf(ARCADE.enemies)),
    shape,
    size: count('How many', 1, LARGEST_SQUAD),
    edge: oneOf('Edge', ['top', 'left', 'right']),
  },
  rock: { ...place, size: count('Size', 1, 3) },
  pickup: { ...place, pickup },
  hunter: place,
});

export const WAVE_SETTINGS = {
  name: words('Name', 24),
  advice: words('Advice', 60),
  earnsMod: toggle('Earns a mod', 'Players pick one once the wave is cleared.'),
};

export const LEVEL_SETTINGS = {
  sector: oneOf('Sky and music', idsOf(ARCADE.sectors)),
  hazard: oneOf('Hazard', [NONE, ...HAZARDS.map(({ kind }) => kind)]),
  boss,
  startMods: count('Mods to begin with', 0, 10, 'Armour and bosses toughen to match.'),
  pace: dial('Speed of enemies', 0.8, 1.6, 0.05),
};

const wave = group('Wave', { ...WAVE_SETTINGS, things: table('Things', thing, 0, MOST_THINGS) });
const level = group('Level', { ...LEVEL_SETTINGS, waves: table('Waves', wave, 1, MOST_WAVES) });

export type Thing = ValueOf<typeof thing>;
export type Squad = Extract<Thing, { kind: 'squad' }>;
export type Wave = ValueOf<typeof wave>;
export type Level = ValueOf<typeof level>;

export function enemiesIn(things: readonly Thing[]): number {
  return things.reduce((sum, each) => sum + (each.kind === 'squad' ? each.size : 0), 0);
}

export const schema = schemaOf(level).refine(
  ({ waves }) => waves.every(({ things }) => enemiesIn(things) <= MOST_ENEMIES),
  `A wave holds ${MOST_ENEMIES} enemies at most.`,
);

export const FIRST_WAVE: Wave = {
  name: 'Incoming',
  advice: '',
  earnsMod: true,
  things: [
    { kind: 'squad', ticks: 60, across: 480, enemy: 'drifter', shape: 'vee', size: 7, edge: 'top' },
  ],
};

export const BLANK: Level = {
  sector: 'reach',
  hazard: NONE,
  boss: NONE,
  startMods: 0,
  pace: 1,
  waves: [FIRST_WAVE],
};
