// The cards between a regatta's races.
import type { BuildPart, Offer } from '#games/game';
import type { Refit } from './rules/knobs/crew';
import type { World } from './rules/world';
import { optionFor } from './setup-fields';

/** A card's picture goes by its value, so that is the refit's look. */
function cardFor(refit: Refit): BuildPart {
  return { ...optionFor(refit), value: refit.look, field: 'refit' };
}

export function pendingOffer({ regatta, content }: World, player: number): Offer | null {
  const [offer, rules] = [regatta?.offers.at(player) ?? [], content.regatta];
  if (!regatta || !rules || offer.length === 0) return null;
  const race = `race ${regatta.results.length + 1} of ${rules.races}`;
  const isRefit = regatta.stage === 'refit';
  const next = regatta.courses.map((course) => content.courses[course].name).join(' or ');
  return {
    title: isRefit ? `Refit for ${next}` : `Where to for ${race}?`,
    field: isRefit ? 'refit' : 'course',
    options: offer.map((card, place) => ({
      ...(isRefit ? cardFor(rules.refits[card]) : optionFor(content.courses[card])),
      choice: place + 1,
    })),
  };
}

export function build({ boats, content }: World, player: number): BuildPart[] {
  const refits = content.regatta?.refits ?? [];
  return boats[player].refits.map((refit) => cardFor(refits[refit]));
}
