// The arrows fly. Space fires.
const ship = { x: 50, y: 80, reload: 0, lives: 3 };

function fly() {
  ship.x = clamp(ship.x + stick().x * 2, 10, 300);
  ship.y = clamp(ship.y + stick().y * 2, 18, 165);
}

// The ship goes nowhere. The hills slide by, and the
// near ones slide faster. That is parallax: give them
// all one speed, and the depth is gone.
const HILLS = [
  { speed: 0.15, top: 108, rise: 20, colour: '#8a3f8f' },
  { speed: 0.5, top: 132, rise: 15, colour: '#532a78' },
  { speed: 1.3, top: 154, rise: 10, colour: '#2a1a52' },
  { speed: 3, top: 173, rise: 5, colour: '#100c2a' },
];

// Each letter is the first of a colour's name.
const SHIP = `
  bb.........
  .bbss......
  ..sswwaaa..
  .bssswwwwww
  bb.sssss...`;
const SAUCER = `
  ...aaa...
  ..awaaa..
  rrrrrrrrr
  ryrryrryr
  ..r...r..`;

const stars = [];
while (stars.length < 40) {
  const [x, y] = [random(WIDTH), random(100)];
  stars.push({ x, y, size: random(0.4, 1.2) });
}

// Anything that there can be many of is a list.
let saucers = [];
let shots = [];
let blasts = [];

// This runs 60 times a second. Each time is a tick.
function update() {
  fly();
  shoot();
  // % gives the remainder: 0 once in every 100 ticks.
  if (ticks() % 100 === 0) sendSquad();
  for (const saucer of saucers) swoop(saucer);
  for (const blast of blasts) blast.age += 1;

  // filter keeps only what passes the test.
  saucers = saucers.filter((it) => it.x > -9 && !it.hit);
  shots = shots.filter((it) => it.x < WIDTH && !it.hit);
  blasts = blasts.filter((it) => it.age < 20);
}

function shoot() {
  // reload is a timer: it counts down each tick.
  ship.reload -= 1;
  if (held('fire') && ship.reload <= 0) {
    // For a fan of three, try [-0.6, 0, 0.6].
    for (const dy of [0]) {
      shots.push({ x: ship.x + 8, y: ship.y, dy });
    }
    ship.reload = 10;
    sound('shoot');
  }
  for (const shot of shots) {
    shot.x += 5;
    shot.y += shot.dy;
  }
}

function sendSquad() {
  const lane = random(40, 140);
  const sway = random(10, 30);
  // Each squad is a little faster than the last.
  const speed = 1.1 + ticks() / 2500;
  for (let place = 0; place < 5; place++) {
    const x = WIDTH + 10 + place * 20;
    saucers.push({ x, y: lane, lane, sway, speed });
  }
}

function swoop(saucer) {
  saucer.x -= saucer.speed;
  // sin swings between -1 and 1, and makes the wave.
  const swing = Math.sin(saucer.x / 30);
  saucer.y = saucer.lane + swing * saucer.sway;

  // Two things touch when they are close enough.
  const shot = nearest(shots, saucer);
  if (shot && distance(shot, saucer) < 8) {
    shot.hit = true;
    burst(saucer);
    // The score picks the note, so hits play a tune.
    note((addScore(10) / 10) % 12);
  } else if (distance(ship, saucer) < 9) {
    burst(saucer);
    ship.lives -= 1;
    sound('boom');
    if (ship.lives <= 0) gameOver('Shot down');
  }
}

function burst(saucer) {
  saucer.hit = true;
  blasts.push({ x: saucer.x, y: saucer.y, age: 0 });
}

// A hill is two waves added together. Nothing is
// stored: we only look further along them each tick.
function drawHill({ speed, top, rise, colour }) {
  const corners = [{ x: 0, y: HEIGHT }];
  for (let x = 0; x <= WIDTH; x += 10) {
    const far = x + ticks() * speed + top * 9;
    const wave = Math.sin(far / 41) + Math.sin(far / 19) / 2;
    corners.push({ x, y: top - wave * rise });
  }
  corners.push({ x: WIDTH, y: HEIGHT });
  polygon(corners, colour);
}

// This paints the whole picture, from far to near.
function draw() {
  clear('#140f3c', '#ff8a6a');
  for (const { x, y, size } of stars) {
    // What leaves on the left comes back on the right.
    const gone = (x + ticks() * size * 0.08) % WIDTH;
    rect(WIDTH - gone, y, size, size, '#ffffffb0');
  }
  circle(235, 88, 36, '#ffe45e22');
  circle(235, 88, 26, '#ffd98a');
  for (const hill of HILLS) drawHill(hill);

  for (const { x, y } of shots) sprite('baaaww', x, y);
  for (const { x, y } of saucers) {
    sprite(SAUCER, x, y, { scale: 1.6 });
  }
  circle(ship.x - 9, ship.y, random(1.5, 3), 'orange');
  sprite(SHIP, ship.x, ship.y, { scale: 1.7 });
  for (const { x, y, age } of blasts) {
    opacity(1 - age / 20);
    circle(x, y, 8 - age / 3, 'yellow');
    ring(x, y, 4 + age, 'white');
  }
  opacity(1);
  for (let life = 1; life <= ship.lives; life++) {
    sprite(SHIP, life * 14, 9);
  }
}
