export const STARTER = `function play(world) {
  const foe = nearest(world.foes, world.me);
  if (!foe) return {};
  line(world.me, foe, 'red');
  return { aim: angleTo(world.me, foe), fire: true };
}
`;

const DODGE = `
// Each threat pushes us away, harder as it gets near.
function dodge(world, way) {
  const { me, foes, shots, dangers } = world;
  for (const it of [...foes, ...shots, ...dangers]) {
    const gap = distance(me, it) - it.radius;
    if (gap > 110) continue;
    ring(it, it.radius + 8, 'orange');
    const push = 60 / Math.max(gap, 5);
    way.x += Math.cos(angleTo(it, me)) * push;
    way.y += Math.sin(angleTo(it, me)) * push;
  }
}
`;

const LEAD = `
// Where it will be when a bullet gets there.
function lead(me, foe) {
  const ticks = distance(me, foe) / 8;
  return {
    x: foe.x + foe.dx * ticks,
    y: foe.y + foe.dy * ticks,
  };
}
`;

const GATHER = `const prizes = [...world.pickups, ...world.shards];
  const goal = nearest(prizes, me) ?? middle;`;

function play(gathers: boolean, target: string): string {
  return `function play(world) {
  const { me } = world;
  const middle = { x: 480, y: 330 };
  ${gathers ? GATHER : 'const goal = middle;'}
  const way = {
    x: clamp((goal.x - me.x) / 40, -1, 1),
    y: clamp((goal.y - me.y) / 40, -1, 1),
  };
  dodge(world, way);

  const foe = nearest(world.foes, me);
  if (!foe) return { moveX: way.x, moveY: way.y };
  const target = ${target};
  line(me, target, 'red');
  return {
    moveX: way.x,
    moveY: way.y,
    aim: angleTo(me, target),
    fire: true,
  };
}
`;
}

export const STEPS = [
  {
    title: 'Get out of the way',
    text: 'Return `moveX` and `moveY`. Let every near foe, shot and danger push you away, and let the middle pull you back.',
    code: play(false, 'foe') + DODGE,
  },
  {
    title: 'Gather the shards',
    text: 'They multiply your score. Head for the nearest of `world.pickups` or `world.shards`, and not for the middle.',
    code: play(true, 'foe') + DODGE,
  },
  {
    title: 'Aim ahead',
    text: 'A bullet flies 8 pixels a tick, and by then the foe has moved. Use its `dx` and `dy` to aim where it will be.',
    code: play(true, 'lead(me, foe)') + LEAD + DODGE,
  },
];
