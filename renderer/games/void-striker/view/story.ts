import type { Ending, Story } from '#stage/story';
import { withArticle } from '#stage/story';
import { sectorOf } from '../rules/route';
import { isFlying } from '../rules/space';
import type { World } from '../rules/world';

/** By the cause that the rules give. */
const HAZARDS: Partial<Record<string, string>> = {
  asteroid: 'Hit an asteroid',
  hulks: 'Flew into a hulk',
  well: 'Fell into a gravity well',
  comets: 'Struck by a comet',
  flares: 'Burnt by a flare',
  spores: 'Caught by a spore',
};

function ending(world: Readonly<World>): Ending {
  const { content, lastCause, ships, wave, wonAt } = world;
  const sector = sectorOf(world);
  const where = `${sector.name}, wave ${Math.max(1, wave.number)}.`;
  const sky = { field: 'sector', value: sector.id };
  if (ships.some(isFlying)) {
    return wonAt === null
      ? { words: 'You turned back', note: where, picture: sky }
      : { words: 'Home at last', note: where, picture: { field: 'ending', value: 'home' } };
  }
  const picture = { field: 'foe', value: lastCause };
  const great = [...content.bosses, ...content.hunters.forms].find(({ id }) => id === lastCause);
  if (great)
    return {
      words: `Your last ship fell to ${great.name}`,
      note: great.advice ? `${great.advice}.` : where,
      picture,
    };
  const enemy = content.enemies.find(({ id }) => id === lastCause);
  if (enemy)
    return { words: `Your last ship fell to ${withArticle(enemy.name)}`, note: where, picture };
  const isSolid = ['asteroid', 'hulks', 'well'].includes(lastCause);
  return {
    words: HAZARDS[lastCause] ?? 'Shot down',
    note: where,
    picture: isSolid ? picture : sky,
  };
}

export const story: Story<World> = { ending };
