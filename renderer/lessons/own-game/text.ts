export interface StepText {
  title: string;
  paragraphs: string[];
  /** Changes to make in the saved file. */
  tryThis: string;
  keysHint?: string;
}

const STEER = 'Left and right steer. Or hold either side of the picture.';
const FIRE =
  'Left and right steer. Space, or A on a pad, fires. Or hold either side of the picture.';

export const STEP_TEXTS: StepText[] = [
  {
    title: 'An empty canvas',
    paragraphs: [
      'A game can be one text file. This one asks the browser for a **canvas**, a blank sheet of pixels, and for a `pen`. On a canvas `x` counts from the left and `y` counts down from the top.',
      'Everything here is a `box`. Later boxes cover earlier ones: first the sky, then thin strips for the hills, then the ground.',
    ],
    tryThis:
      'Save the game now. Open the file in a browser to play it, and in a text editor to change it. Start with the colours of the `sky`.',
  },
  {
    title: 'The loop',
    paragraphs: [
      'Nothing on a canvas can move. We only paint it all again, a little differently. So a game is some numbers, an `update` that changes them, and a `draw` that shows them, going round in a **loop**.',
      'The browser calls `frame` whenever the screen wants a picture. It runs `update` until our clock has caught up.',
    ],
    tryThis: 'Big stars fall faster, so they seem nearer. Change `0.2` to `5` for warp speed.',
  },
  {
    title: 'A ship to steer',
    paragraphs: [
      'A small picture is a **sprite**. Ours are typed as rows, with `#` for a pixel. Glow is slow to paint, so we paint it once and `stamp` copies.',
      'A key press does not move the ship. It only goes into the set of `held` keys, which `steer` looks at in every update. That is what makes it smooth.',
    ],
    tryThis: 'Design your own `SHIP`. Keep all of its rows the same length.',
    keysHint: STEER,
  },
  {
    title: 'Fire!',
    paragraphs: [
      'There can be any number of shots, so they live in a **list**. Firing adds one, every update moves them all, and `filter` keeps those that are still on the screen.',
      '`reload` is a **timer**: a number that counts down by one each update. The gun waits until it has run out.',
    ],
    tryThis: 'Make `reload` shorter. Can you fire two shots at once, side by side?',
    keysHint: FIRE,
  },
  {
    title: 'The invaders',
    paragraphs: [
      'Invaders are another list, filled by one loop for the rows and one for the columns. They share a single `direction`. When any of them reaches an edge, they all turn round and drop.',
      'Part of their speed is divided by how many are left, so the last one will run. For now your shots pass straight through.',
    ],
    tryThis: 'Add a colour to `COLOURS`, and you get another row.',
    keysHint: FIRE,
  },
  {
    title: 'Hits and sparks',
    paragraphs: [
      'Two things **collide** when the distance between them is small. We try every shot against every invader, and take both away when they touch.',
      'Sparks change nothing in the game, but they make a hit feel like one. Each is thrown at random, and gravity is just a little added to its `dy` every update.',
    ],
    tryThis: 'Make ten times the sparks. Then make their gravity negative.',
    keysHint: FIRE,
  },
  {
    title: 'They fire back',
    paragraphs: [
      'It is not a game until you can lose. In every update each invader has a tiny **chance** of dropping a bomb, and the chance grows with each wave.',
      'Bombs are shots that go down, and they use the same `touches`. With no `lives` left, `update` returns early, and the battle stands still.',
    ],
    tryThis: 'Give each bomb a `dx` that carries it towards the ship.',
    keysHint: FIRE,
  },
  {
    title: 'Score, and one more go',
    paragraphs: [
      'We have been counting the `score` since the first hit, and now we `write` it. Starting again is only putting every number back as it was. A short wait keeps a held key from skipping the ending.',
      'That is a whole game: lists, a loop and some rules. The four in this arcade are more of the same.',
    ],
    tryThis:
      'Save it and make it yours: shields, a boss, a second player. What will you add first?',
    keysHint: FIRE,
  },
];
