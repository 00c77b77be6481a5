import type { Ending, Story } from '#stage/story';
import { withArticle } from '#stage/story';
import { MAPS } from '../content/maps';
import type { World } from '../rules/world';
import { mapOf, standing } from '../rules/world';
import { counted, HARMS } from '../wording';

/** Where the rules' `checkpoint` puts them, after the score and the generator. */
const KILLS = 2;

function ending(world: Readonly<World>): Ending {
  const { content, lastHarm, wave, wonAt } = world;
  const { id, name } = mapOf(world);
  const place = MAPS.some((map) => map.id === id)
    ? { field: 'map', value: id }
    : { field: 'mode', value: 'survival' };
  const when = `in wave ${wave.number}`;
  if (lastHarm === null || standing(world).length > 0) {
    const words = wonAt === null ? `Walked away ${when}` : 'Walked away in daylight';
    return { words, note: `${name}, with ${counted(world.kills, 'kill')}.`, picture: place };
  }
  const harm = HARMS[lastHarm.by];
  const foe = content.zombies.find((kind) => kind.id === lastHarm.source);
  if (!foe)
    return { words: `${harm} ${when}`, note: `${name} has its own dangers.`, picture: place };
  const link = harm.includes(' by ') ? 'from' : 'by';
  return {
    words: `${harm} ${link} ${withArticle(foe.name)} ${when}`,
    note: foe.advice && `${foe.advice}.`,
    picture: { field: 'foe', value: foe.id },
  };
}

export const story: Story<World> = {
  ending,
  // Waves come at much the same pace for everyone.
  chart: {
    label: 'Kills',
    valuesOf: ({ checkpoints, result }) => [
      ...checkpoints.map((checkpoint) => checkpoint[KILLS]),
      Number(result.stats.kills),
    ],
    format: (kills) => kills.toLocaleString('en-US'),
  },
};
