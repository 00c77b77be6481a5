// The swarm scene twice over: on our engine and stage, and on Phaser's canvas renderer with Arcade
// overlap. Both get the same pictures and the same rules.
import * as Phaser from 'phaser';
import { blendX, blendY, moveBy, place } from '#engine/body';
import { Clock } from '#engine/clock';
import { circlesTouch } from '#engine/geometry';
import { Grid } from '#engine/grid';
import { magnitude, wrap } from '#engine/maths';
import { between, seedRandom } from '#engine/random';
import { cos, sin, TAU } from '#engine/trig';
import { bake } from '#stage/sprite';
import { Surface } from '#stage/surface';

const FIELD = { width: 1280, height: 720 };
const CHASER = { radius: 8, speed: 1.5 };
const BULLET = { radius: 3, speed: 6 };

const disc = ({ radius }, colour) => ({
  width: radius * 2,
  height: radius * 2,
  paint(context) {
    context.fillStyle = colour;
    context.arc(0, 0, radius, 0, TAU);
    context.fill();
  },
});
const SPRITES = {
  chaser: disc(CHASER, '#ff6b8b'),
  bullet: disc(BULLET, '#6ee7ff'),
  backdrop: {
    ...FIELD,
    opaque: true,
    paint(context) {
      context.fillStyle = context.createLinearGradient(0, -360, 0, 360);
      ['#020010', '#2a0a55'].forEach((colour, at) => context.fillStyle.addColorStop(at, colour));
      context.fillRect(-640, -360, 1280, 720);
    },
  },
};

const random = seedRandom(1);
const anywhere = () => [between(random, 0, FIELD.width), between(random, 0, FIELD.height)];
const anyVelocity = (speed) => {
  const heading = between(random, 0, TAU);
  return [cos(heading) * speed, sin(heading) * speed];
};
const targetAt = (tick) => ({ x: 640 + cos(tick / 90) * 400, y: 360 + sin(tick / 70) * 240 });

function startOurs(count, host) {
  const surface = new Surface(host, FIELD, () => undefined);
  const bodies = ({ radius, speed }) =>
    Array.from({ length: count / 2 }, () => {
      const [[x, y], [dx, dy]] = [anywhere(), anyVelocity(speed)];
      return { x, y, lastX: x, lastY: y, dx, dy, radius };
    });
  const [chasers, bullets] = [bodies(CHASER), bodies(BULLET)];
  const [grid, clock] = [new Grid(FIELD, 16), new Clock()];
  let [tick, last, request] = [0, performance.now(), 0];

  function step() {
    const target = targetAt(tick++);
    for (const chaser of chasers) {
      const [dx, dy] = [target.x - chaser.x, target.y - chaser.y];
      const scale = CHASER.speed / (magnitude(dx, dy) || 1);
      moveBy(chaser, dx * scale, dy * scale);
    }
    grid.fill(chasers);
    for (const bullet of bullets) {
      moveBy(bullet, bullet.dx, bullet.dy);
      const [x, y] = [wrap(bullet.x, FIELD.width), wrap(bullet.y, FIELD.height)];
      if (x !== bullet.x || y !== bullet.y) place(bullet, x, y);
      for (let near = grid.findNear(x, y, CHASER.radius + BULLET.radius); near-- > 0;) {
        const chaser = chasers[grid.found[near]];
        if (!circlesTouch(bullet, chaser)) continue;
        place(chaser, ...anywhere());
        place(bullet, ...anywhere());
        break;
      }
    }
  }

  function draw(painter, blend) {
    painter.blit(SPRITES.backdrop, FIELD.width / 2, FIELD.height / 2);
    for (const body of chasers)
      painter.blit(SPRITES.chaser, blendX(body, blend), blendY(body, blend));
    for (const body of bullets)
      painter.blit(SPRITES.bullet, blendX(body, blend), blendY(body, blend));
  }

  function frame(time) {
    for (let due = clock.advance(time - last); due > 0; due--) step();
    last = time;
    if (surface.painter) draw(surface.painter, clock.blend);
    request = requestAnimationFrame(frame);
  }
  clock.restart();
  request = requestAnimationFrame(frame);
  return () => {
    cancelAnimationFrame(request);
    surface.dispose();
  };
}

function startPhaser(count, host) {
  let [chasers, bullets, tick] = [null, null, 0];
  function create() {
    for (const [name, sprite] of Object.entries(SPRITES)) {
      this.textures.createCanvas(name, sprite.width, sprite.height).draw(0, 0, bake(sprite, 1, 0));
    }
    this.add.image(FIELD.width / 2, FIELD.height / 2, 'backdrop');
    const group = (name, { radius, speed }) => {
      const made = this.physics.add.group();
      for (let left = count / 2; left > 0; left--) {
        made
          .create(...anywhere(), name)
          .setCircle(radius)
          .setVelocity(...anyVelocity(speed * 60));
      }
      return made;
    };
    [chasers, bullets] = [group('chaser', CHASER), group('bullet', BULLET)];
    this.physics.add.overlap(bullets, chasers, (...pair) =>
      pair.forEach((each) => each.setPosition(...anywhere())),
    );
  }
  function update() {
    const target = targetAt(tick++);
    for (const chaser of chasers.getChildren())
      this.physics.moveToObject(chaser, target, CHASER.speed * 60);
    this.physics.world.wrap(bullets);
  }
  const game = new Phaser.Game({
    ...FIELD,
    type: Phaser.CANVAS,
    parent: host,
    banner: false,
    // Whole-pixel copies, as ours are.
    roundPixels: true,
    audio: { noAudio: true },
    physics: { default: 'arcade' },
    scene: { create, update },
  });
  return () => game.destroy(true);
}

let stop;

export function show(engine, count) {
  stop?.();
  const host = document.createElement('div');
  host.style.cssText = 'position:absolute;left:0;top:0;width:1280px;height:720px';
  document.body.replaceChildren(host);
  stop = (engine === 'phaser' ? startPhaser : startOurs)(count, host);
}
