export const STARTER = `function play(world) {
  const foe = nearest(world.foes, world.me);
  if (!foe) return {};
  line(world.me, foe, 'red');
  return { aim: angleTo(world.me, foe), fire: true };
}
`;

const RETREAT = `
// Tries a short walk in each of eight ways, and takes
// the one that ends furthest from trouble.
function retreat(world, goal) {
  const { me, foes, shots, dangers } = world;
  const near = [...foes, ...shots, ...dangers].filter(
    (it) => distance(it, me) < 220,
  );
  let best = { x: 0, y: 0, risk: Infinity };
  for (let angle = 0; angle < 6.2; angle += Math.PI / 4) {
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const spot = { x: me.x + x * 36, y: me.y + y * 36 };
    if (isSolid(world, spot)) continue;
    let risk = distance(spot, goal) / 20000;
    for (const it of near) {
      risk += 1 / Math.max(1, distance(spot, it) - it.radius);
    }
    if (risk < best.risk) best = { x, y, risk };
  }
  return best;
}

function isSolid({ tiles, tileSize }, { x, y }) {
  const row = tiles[Math.floor(y / tileSize)];
  return row?.[Math.floor(x / tileSize)] !== '.';
}
`;

const SIGHTING = `function play(world) {
  const { me } = world;
  const seen = world.foes.filter((it) => it.isInSight);
  const foe = nearest(seen, me);
`;

function moving(goal: string, more = ''): string {
  return `${SIGHTING}  const middle = { x: 640, y: 360 };
${goal}
  if (foe) line(me, foe, 'red');
  return {
    moveX: way.x,
    moveY: way.y,
    aim: foe && angleTo(me, foe),
    fire: foe,${more}
  };
}
${RETREAT}`;
}

const SCAVENGING = `  const crates = world.pickups.filter((it) => it.isInSight);
  const goal = nearest(crates, me) ?? middle;
  const way = retreat(world, goal);
  ring(goal, 24, 'green');`;

const ARMING = `
    weapon: world.weapons.findLastIndex(
      (it) => it.isLoaded && it.kind !== 'launcher',
    ),
    roll: foe && distance(me, foe) < foe.radius + 24,`;

export const STEPS = [
  {
    title: 'Shoot what you can see',
    text: 'Walls stop bullets. `filter` the foes by `isInSight` before you pick the nearest.',
    code: `${SIGHTING}  if (!foe) return {};
  line(me, foe, 'red');
  return { aim: angleTo(me, foe), fire: true };
}
`,
  },
  {
    title: 'Keep your distance',
    text: 'Return `moveX` and `moveY`. Try a short walk in each of eight ways, skip any that ends on a solid tile, and take the safest.',
    code: moving('  const way = retreat(world, middle);'),
  },
  {
    title: 'Use all that you have',
    text: 'Fetch `world.pickups`, return the best `weapon` that is loaded, and `roll` when a zombie is about to bite.',
    code: moving(SCAVENGING, ARMING),
  },
];
