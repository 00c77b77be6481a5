import type { Point } from '#engine/geometry';
import { clamp } from '#engine/maths';
import { between } from '#engine/random';
import { FIELD, smallGame } from '#games/kit/index';

const GROUND = 480;

export const starterGame = smallGame({
  id: 'starter-game',
  name: 'Starter Game',
  tagline: 'Catch the stars as they fall.',
  colour: '#ffb86b',

  // Each of these is a slider in the workshop.
  content: { basketSpeed: 9, fallSpeed: 3, ticksBetweenStars: 70, reach: 50 },

  start: () => ({ basket: { x: FIELD.width / 2, y: GROUND }, stars: [] as Point[] }),

  // One tick, sixty times a second. Use only `world.random` for luck, and replays will work.
  step(world, { moveX }) {
    const { basket, content } = world;
    basket.x = clamp(basket.x + moveX * content.basketSpeed, 0, FIELD.width);
    if (world.tick % content.ticksBetweenStars === 0) {
      world.stars.push({ x: between(world.random, 40, FIELD.width - 40), y: -20 });
    }
    for (const star of world.stars) {
      star.y += content.fallSpeed + world.score / 20;
      if (star.y < GROUND) continue;
      if (Math.abs(star.x - basket.x) < content.reach) world.score++;
      else world.lives--;
    }
    world.stars = world.stars.filter((star) => star.y < GROUND);
  },

  draw({ basket, stars, content }, context) {
    context.fillStyle = '#ffe9a8';
    for (const { x, y } of stars) {
      context.fill(
        new Path2D(`M${x} ${y - 18}q2 16 18 18q-16 2 -18 18q-2 -16 -18 -18q16 -2 18 -18`),
      );
    }
    context.fillStyle = '#ffb86b';
    context.beginPath();
    context.ellipse(basket.x, basket.y, content.reach, 30, 0, 0, Math.PI);
    context.fill();
  },
});
