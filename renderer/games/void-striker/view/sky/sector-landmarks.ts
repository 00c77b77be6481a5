// One far-off wonder for each sector, painted round (0, 0). All are dim, so that foes stand out.
import { between, seedRandom } from '#engine/random';
import { PI, TAU } from '#engine/trig';
import { paintGlow } from '#stage/particles';
import { fade, fillPath, glow, oval, placed, ring, strokePath } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import type { Landmark } from '../../rules/schema/looks';

export interface Sight {
  sprite: Sprite;
  x: number;
  y: number;
  /** For one that could be taken for something near. */
  opacity?: number;
}

/** A ball with `paintFace` on it, lit from the upper left. */
function paintWorld(context: Context, radius: number, colour: string, paintFace: () => void): void {
  context.save();
  oval(context, colour, [0, 0, radius]);
  context.clip();
  paintFace();
  const night = context.createRadialGradient(
    -radius * 0.6,
    -radius * 0.55,
    8,
    -radius * 0.35,
    -radius * 0.35,
    radius * 1.45,
  );
  night.addColorStop(0, 'rgba(255,245,230,.12)');
  night.addColorStop(0.45, 'rgba(6,3,20,.45)');
  night.addColorStop(0.9, 'rgba(3,1,14,.96)');
  context.fillStyle = night;
  context.fillRect(-radius, -radius, radius * 2, radius * 2);
  context.restore();
}

function paintBrokenMoon(context: Context): void {
  const random = seedRandom(6);
  paintWorld(context, 118, '#7d6a60', () => {
    for (let crater = 0; crater < 70; crater++) {
      const [x, y, size] = [
        between(random, -118, 118),
        between(random, -118, 118),
        between(random, 1.5, 4.4) ** 2,
      ];
      oval(context, 'rgba(220,195,170,.22)', [x + size * 0.14, y + size * 0.14, size]);
      oval(context, 'rgba(52,40,44,.5)', [x, y, size * 0.9]);
    }
  });
  const bite = 'M30 -125 L22 -72 L44 -50 L30 -14 L62 8 L70 48 L130 66 L140 -125Z';
  context.globalCompositeOperation = 'source-atop';
  for (const width of [22, 9, 3])
    strokePath(
      context,
      'rgba(255,120,50,.25)',
      width,
      `${bite} M30 -14 L-10 4 L-26 44 M22 -72 L-20 -58`,
    );
  context.globalCompositeOperation = 'destination-out';
  fillPath(context, '#000', bite);
  context.globalCompositeOperation = 'source-over';
  for (let rock = 0; rock < 150; rock++) {
    const out = between(random, 0, 1);
    const size = (1.05 - out) * between(random, 0.4, 1) ** 5 * 20 + 0.7;
    placed(
      context,
      [
        62 + out * 175,
        -36 - out * 50 + between(random, -1, 1) * (52 + out * 22),
        size,
        between(random, 0, TAU),
      ],
      () =>
        fillPath(
          context,
          fade(context, [-1, -1, 1, 1], ['#6e5c54', '#1c1620']),
          'M1 0 L.5 .8 L-.4 .9 L-1 .1 L-.6 -.8 L.4 -.9Z',
        ),
    );
  }
}

function paintWrecks(context: Context): void {
  const random = seedRandom(12);
  const hull =
    'M-150 -10 L-132 -24 L-84 -26 L-76 -48 L-50 -50 L-44 -64 L-38 -50 L-26 -28 L16 -24 L8 -10 L22 0 L6 10 L14 24 L-120 28 L-150 14Z M44 -18 L120 -8 L168 12 L110 26 L40 30 L50 16 L36 4Z';
  glow(context, '60,190,160', [0, 0, 190, 0.28]);
  for (const pose of [
    [150, -110, 0.3, 0.7],
    [-170, 110, 0.36, -0.5],
    [165, 95, 0.5, 2.9],
    [-120, -105, 0.2, 3.6],
    [-10, 0, 1.3, -0.25],
  ]) {
    placed(context, pose, () => {
      context.globalAlpha = 0.45 + pose[2] * 0.35;
      fillPath(context, fade(context, [0, -50, 0, 30], ['#3c5a60', '#16262e', '#070d16']), hull);
      strokePath(
        context,
        'rgba(120,220,200,.3)',
        0.9,
        `${hull} M-140 0 H0 M-110 -24 V26 M-70 -26 V26 M-30 -26 V24 M56 10 H150 M84 -12 V27`,
      );
      strokePath(context, '#24383e', 2, 'M16 -18 L34 -20 M20 0 L38 -6 M12 18 L36 24');
      for (let port = 0; port < 26; port++) {
        context.fillStyle = port % 5 === 0 ? 'rgba(190,255,220,.7)' : 'rgba(0,0,0,.6)';
        context.fillRect(between(random, -130, -6), port % 2 ? -14 : 10, 3.5, 1.8);
      }
    });
  }
}

function paintSun(context: Context): void {
  const random = seedRandom(7);
  paintGlow(context, 260, '255,90,20', 0.6);
  for (let loop = 0; loop < 26; loop++) {
    const [height, span] = [between(random, 170, 250), between(random, 12, 40)];
    context.rotate(between(random, 0, TAU));
    for (const width of [8, 2])
      strokePath(
        context,
        'rgba(255,120,40,.13)',
        width,
        `M140 ${-span} C${height} ${-span * 1.6} ${height} ${span * 1.6} 140 ${span}`,
      );
  }
  const face = context.createRadialGradient(0, 0, 20, 0, 0, 150);
  face.addColorStop(0, '#a8481a');
  face.addColorStop(0.85, '#86280e');
  face.addColorStop(1, '#c8621e');
  oval(context, face, [0, 0, 150]);
  context.save();
  context.clip();
  for (let cell = 0; cell < 900; cell++) {
    const colour = cell % 2 ? 'rgba(255,170,60,.06)' : 'rgba(60,6,0,.09)';
    oval(context, colour, [
      between(random, -150, 150),
      between(random, -150, 150),
      between(random, 3, 11),
    ]);
  }
  context.restore();
  for (const width of [14, 6, 2]) ring(context, 'rgba(255,180,80,.2)', width, [0, 0, 150]);
}

function paintStorm(context: Context): void {
  const random = seedRandom(15);
  paintGlow(context, 200, '70,120,255', 0.5);
  context.rotate(0.3);
  paintWorld(context, 145, '#24409a', () => {
    for (let y = -165; y < 150; y += 3) {
      const colour = `hsl(${between(random, 205, 245)} 65% ${between(random, 22, 58)}% / .35)`;
      strokePath(
        context,
        colour,
        between(random, 2, 9),
        `M-150 ${y} Q-70 ${y + between(random, 8, 26)} 0 ${y + 18} T150 ${y}`,
      );
    }
    for (let whorl = 12; whorl > 0; whorl--) {
      oval(context, `hsl(222 60% ${whorl % 2 ? 50 : 14 + whorl * 2}% / .5)`, [
        -34 + Math.sin(whorl) * 2,
        14,
        whorl * 4.8,
        whorl * 2.8,
        whorl * 0.04,
      ]);
    }
  });
  for (const bolt of [
    'M52 30 l9 12 l-6 5 l13 15 l-3 9 M61 42 l14 -2 l7 8',
    'M20 88 l12 5 l1 9 l15 4',
    'M92 -30 l6 13 l9 2 l2 14',
  ]) {
    strokePath(context, 'rgba(120,170,255,.2)', 6, bolt);
    strokePath(context, 'rgba(210,230,255,.6)', 0.9, bolt);
  }
}

function paintHive(context: Context): void {
  const random = seedRandom(21);
  paintGlow(context, 220, '130,190,40', 0.35);
  for (let spire = 0; spire < 22; spire++) {
    context.rotate(between(random, 0.15, 0.42));
    const [height, bend] = [between(random, 165, 215), between(random, -26, 26)];
    fillPath(
      context,
      fade(context, [120, 0, height, 0], ['#141c0c', '#3a5018']),
      `M120 -15 Q160 -4 ${height} ${bend} Q160 7 120 15Z`,
    );
  }
  paintWorld(context, 138, '#2a3612', () => {
    for (let row = -8; row <= 8; row++) {
      for (let column = -8; column <= 8; column++) {
        // Cells crowd together towards the rim, as they would on a ball.
        const [u, v] = [(column + (row % 2 ? 0.5 : 0)) * 0.21, row * 0.182];
        const out = Math.hypot(u, v) || 0.001;
        if (out > PI / 2) continue;
        placed(
          context,
          [(u / out) * Math.sin(out) * 138, (v / out) * Math.sin(out) * 138, 1, Math.atan2(v, u)],
          () => {
            context.scale(Math.cos(out), Math.sin(out) / out);
            context.rotate(-Math.atan2(v, u));
            const lit = between(random, 0, 1) > 0.72;
            fillPath(context, lit ? '#8ca428' : '#0e1408', 'M0 -14 L12 -7 V7 L0 14 L-12 7 V-7Z');
          },
        );
      }
    }
  });
}

function paintDisc(context: Context): void {
  const random = seedRandom(30);
  context.rotate(-0.2);
  paintGlow(context, 170, '130,80,255', 0.4);
  const band = (from: number, to: number, squash: number, inner: number, outer: number): void => {
    for (let radius = inner; radius < outer; radius += 1.5) {
      const out = (radius - inner) / (outer - inner);
      context.strokeStyle = `hsl(${300 - out * 55} 75% ${74 - out * 34}% / ${between(random, 0.12, 0.42) * (1 - out)})`;
      context.lineWidth = 2;
      context.beginPath();
      context.ellipse(0, 0, radius, radius * squash, 0, from, to);
      context.stroke();
    }
  };
  band(PI, TAU, 0.16, 40, 280);
  // A star being unwound. A dark middle would look like a second, harmless black hole.
  paintGlow(context, 95, '225,190,255', 0.9);
  paintGlow(context, 42, '255,255,255', 1);
  band(0, PI, 0.16, 40, 280);
}

export const SECTOR_SIGHTS: Record<Exclude<Landmark, 'scene'>, Sight> = {
  moon: {
    sprite: { width: 490, height: 340, paint: paintBrokenMoon },
    x: 230,
    y: 190,
    opacity: 0.75,
  },
  wrecks: { sprite: { width: 520, height: 380, paint: paintWrecks }, x: 640, y: 170 },
  sun: { sprite: { width: 520, height: 520, paint: paintSun }, x: 850, y: 110, opacity: 0.72 },
  storm: { sprite: { width: 400, height: 400, paint: paintStorm }, x: 190, y: 170 },
  hive: { sprite: { width: 440, height: 440, paint: paintHive }, x: 730, y: 140 },
  disc: { sprite: { width: 570, height: 340, paint: paintDisc }, x: 310, y: 90, opacity: 0.5 },
};
