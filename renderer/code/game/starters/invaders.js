// Left and right steer. Space fires.
const ship = { x: 160, y: 160, reload: 0, lives: 3 };

function steer() {
  ship.x = clamp(ship.x + stick().x * 2, 10, WIDTH - 10);
}

// A sprite is rows of letters. Each is the first
// letter of a colour, and a dot is see-through.
const SHIP = `
  ....w....
  ...gwg...
  g..gag..g
  g.ggggg.g
  ggggggggg
  gg..o..gg`;

// A # takes whatever colour it is drawn with.
// Two pictures, shown in turn, make the wings flap.
const MOTH = [
  `#..#.#..#
   ##..#..##
   #########
   .##w#w##.
   ..#####..
   .#.....#.`,
  `...#.#...
   ....#....
   .#######.
   ###w#w###
   #.#####.#
   ...#.#...`,
];
// Add a colour, and you get another row.
const ROWS = ['pink', 'orange', 'aqua', 'lilac'];

// Anything that there can be many of is a list.
let invaders = [];
let shots = [];
let bombs = [];
let sparks = [];
let direction = 1;
let wave = 0;

const stars = [];
while (stars.length < 40) {
  stars.push({ x: random(WIDTH), y: random(130) });
}

// This runs 60 times a second. Each time is a tick.
function update() {
  steer();
  shoot();
  march();
  bombard();
  scatter();
}

function shoot() {
  // reload is a timer: it counts down each tick.
  ship.reload -= 1;
  if (held('fire') && ship.reload <= 0) {
    shots.push({ x: ship.x, y: ship.y - 6 });
    ship.reload = 18;
    sound('shoot');
  }
  for (const shot of shots) {
    shot.y -= 4;
    // Two things touch when they are close enough.
    const victim = nearest(invaders, shot);
    if (victim && distance(victim, shot) < 7) {
      invaders = invaders.filter((it) => it !== victim);
      shot.spent = true;
      explode(victim, victim.colour);
      addScore(10 * wave);
      sound('hit');
    }
  }
  // filter keeps only what passes the test.
  shots = shots.filter((it) => it.y > 0 && !it.spent);
}

function march() {
  if (invaders.length === 0) startWave();
  // The fewer there are, the faster they go.
  const speed = 0.1 + wave * 0.1 + 1.4 / invaders.length;
  for (const it of invaders) it.x += direction * speed;

  const atEdge = (it) =>
    direction > 0 ? it.x > WIDTH - 10 : it.x < 10;
  if (invaders.some(atEdge)) {
    direction = -direction;
    for (const it of invaders) it.y += 8;
  }
  if (invaders.some((it) => it.y > ship.y - 8)) {
    gameOver('They landed');
  }
}

function startWave() {
  wave += 1;
  ROWS.forEach((colour, row) => {
    for (let x = 70; x <= 250; x += 20) {
      invaders.push({ x, y: 28 + row * 15, colour });
    }
  });
}

function bombard() {
  // A small chance in each tick, and more each wave.
  if (random(100) < 1 + wave) {
    const { x, y } = pick(invaders);
    bombs.push({ x, y });
  }
  for (const bomb of bombs) bomb.y += 1.4;
  bombs = bombs.filter((bomb) => bomb.y < 168);

  if (bombs.some((bomb) => distance(bomb, ship) < 6)) {
    bombs = [];
    ship.lives -= 1;
    explode(ship, 'green');
    sound('boom');
    if (ship.lives === 0) gameOver('Game over');
  }
}

// Sparks change nothing, but they make a hit feel good.
function explode({ x, y }, colour) {
  for (let made = 0; made < 12; made++) {
    const dx = random(-1.4, 1.4);
    const dy = random(-1.8, 0.6);
    sparks.push({ x, y, dx, dy, size: 2.4, colour });
  }
}

function scatter() {
  for (const spark of sparks) {
    spark.x += spark.dx;
    spark.y += spark.dy;
    spark.dy += 0.07; // Gravity. Try it below zero.
    spark.size -= 0.06;
  }
  sparks = sparks.filter((spark) => spark.size > 0);
}

// This paints the whole picture, from back to front.
function draw() {
  clear('#070822', '#8a2f72');
  for (const { x, y } of stars) rect(x, y, 0.7, 0.7);
  for (let x = 0; x < WIDTH; x += 8) {
    const peak = 22 + 9 * Math.sin(x / 30);
    rect(x, 168 - peak, 8.3, peak, '#1c1040');
  }
  rect(0, 168, WIDTH, 12, 'coal');
  line(0, 168, WIDTH, 168, 'pink');

  const art = MOTH[Math.floor(ticks() / 20) % 2];
  for (const { x, y, colour } of invaders) {
    sprite(art, x, y, { colour, scale: 1.4 });
  }
  for (const { x, y } of shots) sprite('w y y o', x, y);
  for (const { x, y } of bombs) circle(x, y, 2, 'red');
  sprite(SHIP, ship.x, ship.y, { scale: 1.6 });
  for (const { x, y, size, colour } of sparks) {
    rect(x, y, size, size, colour);
  }
  for (let life = 1; life <= ship.lives; life++) {
    sprite(SHIP, life * 13, 174);
  }
}
