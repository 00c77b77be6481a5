import type { Ending, Story } from '#stage/story';
import { withArticle } from '#stage/story';
import { zoneOf } from '../rules/lookups';
import type { World } from '../rules/world';

const WEATHER: Partial<Record<string, Omit<Ending, 'picture'>>> = {
  storm: { words: 'Struck by lightning', note: 'It marks its place first: move off the mark.' },
  meteors: { words: 'Hit by a meteor', note: 'Meteors can be shot, and are worth points.' },
};

function ending(world: Readonly<World>): Ending {
  const { content, lostTo, wave } = world;
  const zone = zoneOf(world);
  const picture = { field: 'sky', value: zone.sky };
  const where = `${zone.name}, wave ${wave.number}.`;
  if (world.ending === 'won') return { words: 'The invasion is over', note: where, picture };
  if (world.ending === null) return { words: 'You left your post', note: where, picture };
  if (world.ending === 'landed' || lostTo === null || lostTo === 'landing')
    return { words: 'They reached the ground', note: 'Shoot the lowest rank first.', picture };
  const foe = content.breeds.find(({ id }) => id === lostTo);
  if (!foe) return { words: 'Your last cannon fell', note: where, ...WEATHER[lostTo], picture };
  return {
    words: `Your last cannon fell to ${withArticle(foe.name)}`,
    note: where,
    picture: { field: 'foe', value: foe.id },
  };
}

export const story: Story<World> = { ending };
