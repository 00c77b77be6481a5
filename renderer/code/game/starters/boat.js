// Up is the throttle. Left and right steer.
const boat = { x: 60, y: 110, heading: 0, speed: 0 };

function steer() {
  boat.heading += stick().x * 0.055;
  // Speed closes a little of the gap in each tick.
  // That lag is what feels like weight.
  const wanted = 0.35 - stick().y * 1.4;
  boat.speed += (wanted - boat.speed) * 0.04;
}

const BOAT = `
  .wwwwwwww....
  wwttrrrtwwww.
  wwttrartttwww
  wwttrrrtwwww.
  .wwwwwwww....`;
const TREE = '..f.. .fgf. fgggf .fgf. ..f..';

// An island is a polygon: a list of corners.
// This one walks round a circle, wobbling as it goes.
function island(x, y, radius) {
  const shore = [];
  const grass = [];
  for (let angle = 0; angle < 6.2; angle += 0.52) {
    const reach = radius * random(0.72, 1.1);
    shore.push(ahead({ x, y }, angle, reach));
    grass.push(ahead({ x, y }, angle, reach - 5));
  }
  return { x, y, shore, grass };
}

// cos and sin split a step into across and down.
function ahead({ x, y }, angle, far) {
  return {
    x: x + Math.cos(angle) * far,
    y: y + Math.sin(angle) * far,
  };
}

// The sea is bigger than the screen. Add an island!
const SEA = { width: 560, height: 360 };
const islands = [
  island(150, 50, 36),
  island(170, 175, 44),
  island(300, 95, 40),
  island(440, 170, 52),
  island(310, 275, 38),
  island(70, 290, 32),
];
const BUOYS = [
  { x: 225, y: 112 },
  { x: 400, y: 50 },
  { x: 525, y: 230 },
  { x: 320, y: 190 },
  { x: 185, y: 300 },
  { x: 60, y: 190 },
];

const ripples = [];
while (ripples.length < 70) {
  const x = random(SEA.width);
  ripples.push({ x, y: random(SEA.height) });
}
let wake = [];
let passed = 0;
let ticksLeft = 15 * 60;

// This runs 60 times a second. Each time is a tick.
function update() {
  steer();
  sail();
  race();
}

function sail() {
  // Look before you move. If the next place is in a
  // polygon, bounce back instead.
  const reach = Math.sign(boat.speed) * 6 + boat.speed;
  const tip = ahead(boat, boat.heading, reach);
  if (islands.some((it) => inside(tip, it.shore))) {
    if (Math.abs(boat.speed) > 0.6) sound('hit');
    boat.speed *= -0.5;
    return;
  }
  const next = ahead(boat, boat.heading, boat.speed);
  boat.x = clamp(next.x, 5, SEA.width - 5);
  boat.y = clamp(next.y, 5, SEA.height - 5);

  if (ticks() % 4 === 0) {
    wake.push(ahead(boat, boat.heading, -8));
    wake = wake.slice(-14);
  }
}

// % gives the remainder, so the course goes round.
function nextBuoy() {
  return BUOYS[passed % BUOYS.length];
}

function race() {
  if (distance(boat, nextBuoy()) < 15) {
    passed += 1;
    // Each buoy gives a little less time than the last.
    ticksLeft += Math.max(60, 200 - passed * 6);
    addScore(1);
    sound('coin');
  }
  ticksLeft -= 1;
  if (ticksLeft === 0) {
    sound('lose');
    gameOver('Out of time');
  }
}

// This paints the whole picture, from back to front.
function draw() {
  clear('#1b6fb8', '#12508f');
  // The camera follows the boat, but stops at the edge.
  camera(
    clamp(boat.x - WIDTH / 2, 0, SEA.width - WIDTH),
    clamp(boat.y - HEIGHT / 2, 0, SEA.height - HEIGHT),
  );
  for (const { x, y } of ripples) {
    const sway = Math.sin(ticks() / 30 + y) * 2;
    rect(x + sway, y, 6, 0.8, '#ffffff40');
  }
  wake.forEach(({ x, y }, age) => {
    circle(x, y, 5 - age / 4, '#ffffff28');
  });
  for (const { x, y, shore, grass } of islands) {
    polygon(shore, 'tan');
    polygon(grass, '#3fa35c');
    sprite(TREE, x - 8, y - 5, { scale: 2.4 });
    sprite(TREE, x + 7, y + 6, { scale: 2 });
  }
  for (const { x, y } of BUOYS) circle(x, y, 3, 'red');

  const buoy = nextBuoy();
  const pulse = 13 + Math.sin(ticks() / 8) * 2;
  ring(buoy.x, buoy.y, pulse, 'yellow');
  const angle = angleTo(boat, buoy);
  const hint = ahead(boat, angle, 22);
  sprite('yy.. .yyy yy..', hint.x, hint.y, { angle });
  const pose = { angle: boat.heading, scale: 1.4 };
  sprite(BOAT, boat.x, boat.y, pose);

  // Back to the screen's own corner, for the clock.
  camera(0, 0);
  rect(10, 171, ticksLeft / 10, 3, 'yellow');
  text(Math.ceil(ticksLeft / 60), 16, 163, 'white', 10);
}
