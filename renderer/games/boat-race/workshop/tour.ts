import type { Path, Tour } from '#games/workshop';
import type { Content } from '../rules/content';

/** The player's own boat and captain, where the subject needs certain ones. */
function crewFor({ boats, captains, rivals }: Content, [list, key]: Path): Record<string, string> {
  const hasSails = list === 'sailPulls' || key === 'trim';
  const fit = boats.find(({ sailShare }) => sailShare > 0 === hasSails);
  if (hasSails || key === 'engine') return fit ? { boat: fit.id } : {};
  if (typeof key !== 'number') return {};
  if (list === 'boats') return { boat: boats[key].id };
  if (list === 'captains') return { captain: captains[key].id };
  // A rival stays ashore if the player has their captain.
  const other = captains.find(({ id }) => list === 'rivals' && id !== rivals[key].captain);
  return other ? { captain: other.id } : {};
}

export const TOUR: Tour<Content> = {
  places: 'courses',
  wavesAt: () => [],
  opening: (_, { course }) => ({ place: course, wave: 1 }),
  spotOf: ({ courses }, [list, key], near) =>
    list === 'courses' && typeof key === 'number' ? { place: courses[key].id, wave: 1 } : near,

  stage(whole, { place }, subject) {
    const [list, key, row] = subject;
    // A regatta would draw a course of its own, so one race is shown, with any refit already aboard.
    const { regatta, ...content } = whole;
    const refit =
      list === 'regatta' && key === 'refits' && typeof row === 'number'
        ? regatta?.refits[row]
        : undefined;
    const rival = list === 'rivals' && typeof key === 'number' ? content.rivals[key] : undefined;
    return {
      content: {
        ...content,
        race: list === 'race' ? content.race : { ...content.race, countdownSeconds: 1 },
        rivals: rival
          ? [rival, ...content.rivals.filter((each) => each !== rival)]
          : content.rivals,
        captains: content.captains.map((each) => ({
          ...each,
          perks: { ...each.perks, ...refit?.perks },
        })),
      },
      picks: { course: place, ...(list === 'difficulties' && key && { difficulty: String(key) }) },
      playerPicks: crewFor(content, subject),
    };
  },
};
