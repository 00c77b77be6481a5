// The arrows run. Space fires at the nearest zombie.
const me = { x: 160, y: 90, aim: 0, reload: 0 };

function run() {
  me.x = clamp(me.x + stick().x * 1.3, 6, WIDTH - 6);
  me.y = clamp(me.y + stick().y * 1.3, 6, HEIGHT - 6);
}

// Both are seen from above, and face right.
const SURVIVOR = `
  .bbb.....
  bbbbbt...
  beeebtsss
  beeeb....
  beeeb....
  bbbbb....
  .bbb.....`;
const ZOMBIE = `
  .###....
  #####ggg
  #ggr#...
  #ggg#...
  #ggr#...
  #####ggg
  .###....`;
const GRAVE = '.sss. ssdss sddds ssdss sssss ddddd';

// Each kind is only data. Invent another!
const KINDS = [
  { colour: 'violet', speed: 0.4, health: 2, size: 6 },
  { colour: 'orange', speed: 0.8, health: 1, size: 5 },
  { colour: 'forest', speed: 0.25, health: 6, size: 9 },
];

let zombies = [];
let bullets = [];
let stains = [];
let lives = 3;
let safeUntil = 0;

const graves = [];
while (graves.length < 14) {
  graves.push({ x: random(WIDTH), y: random(20, 170) });
}

// This runs 60 times a second. Each time is a tick.
function update() {
  run();
  arrive();
  for (const zombie of zombies) chase(zombie);
  shoot();
}

// cos and sin split a step into across and down.
function step(thing, angle, far) {
  thing.x += Math.cos(angle) * far;
  thing.y += Math.sin(angle) * far;
}

function arrive() {
  // The chance of another grows as time goes by.
  const chance = 1 + ticks() / 1200;
  if (ticks() > 9 && random(100) > chance) return;
  if (zombies.length >= 40) return;
  // ... copies all of a kind's numbers into it.
  const zombie = { ...pick(KINDS), x: 160, y: 90 };
  // It starts just out of sight, on any side.
  step(zombie, random(Math.PI * 2), 190);
  zombie.y = clamp(zombie.y, -10, HEIGHT + 10);
  zombies.push(zombie);
}

// The whole chase: face you, and take one step.
function chase(zombie) {
  zombie.angle = angleTo(zombie, me);
  step(zombie, zombie.angle, zombie.speed);

  // Without this they would all end up in one spot.
  const others = zombies.filter((it) => it !== zombie);
  const other = nearest(others, zombie);
  if (other && distance(zombie, other) < 11) {
    step(zombie, angleTo(other, zombie), 0.5);
  }

  const bites = distance(zombie, me) < zombie.size + 3;
  if (bites && ticks() > safeUntil) {
    lives -= 1;
    safeUntil = ticks() + 90;
    sound('boom');
    if (lives === 0) gameOver('Overrun');
  }
}

function shoot() {
  // To aim with the mouse, use pointer() as the target.
  const target = nearest(zombies, me);
  if (target) me.aim = angleTo(me, target);

  // reload is a timer: it counts down each tick.
  me.reload -= 1;
  if (held('fire') && me.reload <= 0) {
    bullets.push({ x: me.x, y: me.y, angle: me.aim });
    me.reload = 12;
    sound('shoot');
  }
  for (const bullet of bullets) {
    step(bullet, bullet.angle, 5);
    const it = nearest(zombies, bullet);
    if (it && distance(it, bullet) < it.size) {
      bullet.spent = true;
      hurt(it, bullet.angle);
    }
  }
  // filter keeps only what passes the test.
  bullets = bullets.filter(
    (it) => !it.spent && distance(it, me) < WIDTH,
  );
}

function hurt(zombie, angle) {
  zombie.health -= 1;
  step(zombie, angle, 3); // Knock it back.
  if (zombie.health > 0) return;
  zombies = zombies.filter((it) => it !== zombie);
  stains = [...stains.slice(-20), zombie];
  addScore(zombie.size);
  sound('hit');
}

// This paints the whole picture, from back to front.
function draw() {
  clear('#16283a', '#23402f');
  for (const { x, y, size } of stains) {
    circle(x, y, size, '#5df08a18');
  }
  opacity(0.4);
  for (const { x, y } of graves) {
    sprite(GRAVE, x, y, { scale: 1.6 });
  }
  opacity(1);
  for (const radius of [60, 42, 26]) {
    circle(me.x, me.y, radius, '#ffe45e0c');
  }

  for (const { x, y, angle, colour, size } of zombies) {
    const scale = size / 3.6;
    sprite(ZOMBIE, x, y, { angle, colour, scale });
  }
  for (const { x, y, angle } of bullets) {
    sprite('ooyyw', x, y, { angle });
  }
  sprite(SURVIVOR, me.x, me.y, {
    angle: me.aim,
    scale: 1.6,
  });
  if (ticks() < safeUntil) ring(me.x, me.y, 11, 'aqua');
  for (let life = 1; life <= lives; life++) {
    sprite('rr.rr rrrrr .rrr. ..r..', life * 11, 9, {
      scale: 1.6,
    });
  }
}
