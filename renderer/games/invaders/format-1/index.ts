import type { Format1 } from '#games/game';
import type { Content, WavePlan } from '../rules/content';
import type { BreedId } from './records';
import { attacksWith, breedFrom, BREEDS, FIELDS, FORMATIONS, powersWith } from './records';
import tunings from './tunings.json' with { type: 'json' };

type Tuning = typeof tunings.patrol;

/** Format 1 had one zone, which never ended. */
function zoneFrom({ campaign, waves }: Tuning): Content['zones'][number] {
  return {
    id: 'moon',
    name: 'The Moon',
    hint: '',
    stage: 1,
    field: campaign.field,
    sky: 'moon',
    song: 'nightWatch',
    waves: waves.map(({ formation, motion, ...wave }) => ({
      ...wave,
      formations: [formation],
      motion: motion as WavePlan['motion'],
    })),
    repeats: { from: campaign.repeatFrom, growth: campaign.growth },
  };
}

function upgrade(tuning: Tuning): Content {
  const { gun, cannon, march, saucer, scoring, breeds, difficulties } = tuning;
  const { aimedPace, bossEagerness, release, ...bombs } = tuning.bombs;
  const { spreadDrift, lanceDamage, ...pickups } = tuning.pickups;
  const { shieldsStopShots, landingEndsGame, restTicks } = tuning.campaign;
  const powers = powersWith(spreadDrift, lanceDamage);
  return {
    gun,
    cannon,
    powers,
    pickups: { ...pickups, holds: powers.map(({ id }) => id) },
    bombs: {
      ...bombs,
      release: release as Content['bombs']['release'],
      look: 'slim',
      readingTicks: 110,
    },
    march: { ...march, retreatPixels: 80 },
    saucer,
    scoring,
    campaign: { firstZone: 'moon', firstWave: 1, shieldsStopShots, landingEndsGame, restTicks },
    zones: [zoneFrom(tuning)],
    formations: FORMATIONS,
    entrances: [],
    breeds: (Object.keys(BREEDS) as BreedId[]).map((id) =>
      breedFrom(id, breeds[id], bossEagerness),
    ),
    families: [],
    attacks: attacksWith(aimedPace),
    fields: FIELDS,
    difficulties: {
      easy: { ...difficulties.easy, furyPerStage: 0 },
      normal: { ...difficulties.normal, furyPerStage: 0 },
      hard: { ...difficulties.hard, furyPerStage: 0 },
    },
  };
}

export const format1: Format1<Content> = {
  tunings,
  content: (tuning) => upgrade(tuning as Tuning),
};
