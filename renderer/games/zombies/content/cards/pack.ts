import type { Card } from '../../rules/content';

const colour = '#a0dc78';
const SAW = { kind: 'saw', damage: 3, range: 80, turnRadians: 0.08, restTicks: 8 } as const;

export const PACK: Card[] = [
  {
    id: 'turret',
    name: 'Turret',
    blurb: 'It guards the spot that you last rolled from.',
    rarity: 'rare',
    look: { motifs: ['turret'], colour },
    most: 2,
    helpers: [{ kind: 'turret', weapon: 'pistol', range: 320, restTicks: 34 }],
  },
  {
    id: 'dog',
    name: 'Good dog',
    blurb: 'It goes for whatever is nearest to you.',
    rarity: 'rare',
    look: { motifs: ['dog'], colour },
    most: 2,
    helpers: [{ kind: 'dog', damage: 1.5, speed: 4.6, range: 230, restTicks: 50 }],
  },
  {
    id: 'saws',
    name: 'Buzz saws',
    blurb: 'Two blades circle you.',
    rarity: 'rare',
    look: { motifs: ['saw', 'saw'], colour },
    most: 2,
    helpers: [SAW, SAW],
  },
  {
    id: 'whistle',
    name: 'Pack leader',
    blurb: 'Your helpers strike twice as often.',
    rarity: 'common',
    look: { motifs: ['whistle', 'dog'], colour },
    most: 1,
    needs: ['turret', 'dog', 'saws'],
    boosts: [{ stat: 'helperRate', amount: 1 }],
  },
  {
    id: 'pilot-light',
    name: 'Pilot light',
    blurb: 'A turret that breathes fire on what comes close.',
    rarity: 'rare',
    look: { motifs: ['turret', 'flame'], colour },
    most: 1,
    needs: ['turret', 'dog', 'saws'],
    helpers: [{ kind: 'turret', weapon: 'flamethrower', range: 190, restTicks: 18 }],
  },
  {
    id: 'sentry',
    name: 'Sentry',
    blurb: 'A turret with a rifle, which reaches across the map.',
    rarity: 'epic',
    look: { motifs: ['turret', 'eye'], colour },
    most: 1,
    needs: ['whistle', 'pilot-light'],
    helpers: [{ kind: 'turret', weapon: 'rifle', range: 600, restTicks: 28 }],
  },
];
