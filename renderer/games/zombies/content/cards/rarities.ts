import type { Content } from '../../rules/content';

export const RARITIES: Content['rarities'] = [
  { id: 'common', name: 'Common', colour: '#c4ccd6', share: 1 },
  { id: 'rare', name: 'Rare', colour: '#5ec8ff', share: 0.6 },
  { id: 'epic', name: 'Epic', colour: '#d98cff', share: 0.3 },
];
