import boat from './starters/boat.js?raw';
import firstSteps from './starters/first-steps.js?raw';
import invaders from './starters/invaders.js?raw';
import parallax from './starters/parallax.js?raw';
import zombies from './starters/zombies.js?raw';

export interface Starter {
  name: string;
  blurb: string;
  code: string;
  /** Things to try, from the easiest. `Backticks` mark code. */
  ideas: readonly string[];
}

export const STARTERS: readonly Starter[] = [
  {
    name: 'First steps',
    blurb: 'Nine lines, and a circle to steer.',
    code: firstSteps,
    ideas: [
      "Change `'yellow'` to `'pink'`, and `12` to `30`.",
      "Add a coin. On a new first line, write `const coin = { x: 60, y: 60 };` and in `draw`, after `clear`, add `circle(coin.x, coin.y, 4, 'orange');`",
      "Catch it. In `update`, add `if (distance(me, coin) < 16) { coin.x = random(WIDTH); addScore(1); sound('coin'); }`",
      "Give it an ending. In `update`, add `if (ticks() > 1200) gameOver('Time!');` How many coins can you get in 20 seconds?",
    ],
  },
  {
    name: 'Moth march',
    blurb: 'Invaders: lists, timers and hits.',
    code: invaders,
    ideas: [
      'Redraw `SHIP`, letter by letter. Help lists the colours.',
      'Play once. Then change `ship.reload = 18` to `ship.reload = 5`, and watch the same play go better.',
      'Give each bomb a `dx` that carries it towards the ship.',
    ],
  },
  {
    name: 'Island run',
    blurb: 'A boat among polygons.',
    code: boat,
    ideas: [
      'Add `island(400, 300, 30),` to the list of `islands`.',
      'Play once. Then change the rudder’s `0.055` to `0.06`, and see where the same presses take you.',
      'Add a tide: a little on `boat.y` in every tick.',
    ],
  },
  {
    name: 'Graveyard',
    blurb: 'Zombies that chase you.',
    code: zombies,
    ideas: [
      'Add a row to `KINDS`: something tiny, pink and very fast.',
      'Aim with the mouse: change `nearest(zombies, me)` to `pointer()`.',
      "Add a dash: when `pressed('action')`, `step` a long way.",
    ],
  },
  {
    name: 'Dusk patrol',
    blurb: 'A shooter with parallax hills.',
    code: parallax,
    ideas: [
      'Give all the `HILLS` the same `speed`, and see the depth vanish.',
      'Play once. Then change `of [0]` to `of [-0.6, 0, 0.6]`, and watch what your shots would have hit.',
      'Let the saucers fire back. Their shots are one more list.',
    ],
  },
];
