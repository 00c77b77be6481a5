// Each suit has cards that start it, cards that feed on those, and an epic that crowns it.
import type { Card } from '../../rules/content';
import { BARGAIN_CARDS } from './bargains';
import { ARSENAL } from './arsenal';
import { BLOOD } from './blood';
import { BRASS } from './brass';
import { FIRE } from './fire';
import { FOOTWORK } from './footwork';
import { FROST } from './frost';
import { PACK } from './pack';
import { POWDER } from './powder';
import { STORM } from './storm';
import { TORCH } from './torch';

const DECK = [
  { id: 'fire', name: 'Fire', cards: FIRE },
  { id: 'torch', name: 'Torch', cards: TORCH },
  { id: 'frost', name: 'Frost', cards: FROST },
  { id: 'storm', name: 'Storm', cards: STORM },
  { id: 'powder', name: 'Powder', cards: POWDER },
  { id: 'brass', name: 'Brass', cards: BRASS },
  { id: 'arsenal', name: 'Arsenal', cards: ARSENAL },
  { id: 'pack', name: 'Pack', cards: PACK },
  { id: 'blood', name: 'Blood', cards: BLOOD },
  { id: 'footwork', name: 'Footwork', cards: FOOTWORK },
];

/** In no suit, and so in every night's deck. */
const FIRST_AID: Card = {
  id: 'first-aid',
  name: 'First aid',
  blurb: 'One more life.',
  rarity: 'rare',
  look: { motifs: ['medkit'], colour: '#ff5a82' },
  most: 1,
  lives: 1,
};

export const SUITS = DECK.map(({ id, name }) => ({ id, name }));

export const CARDS: Card[] = [
  ...DECK.flatMap(({ id, cards }) => cards.map((card) => ({ ...card, suit: id }))),
  ...BARGAIN_CARDS,
  FIRST_AID,
];
