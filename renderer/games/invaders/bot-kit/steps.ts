export const STARTER = `function play(world) {
  const foe = nearest(world.foes, world.me);
  if (!foe) return {};
  line(world.me, foe, 'red');
  const gap = foe.x - world.me.x;
  const moveX = Math.abs(gap) > 2 ? Math.sign(gap) : 0;
  return { moveX, fire: world.me.canFire };
}
`;

const LEAD = `
// Where it will be when a shot gets up there.
function lead(world, foe) {
  const ticks = (world.me.y - foe.y) / world.shotSpeed;
  return { x: foe.x + foe.dx * ticks, y: foe.y };
}
`;

const DODGE = `
// Of the three ways to go, the one with most room.
function safest(world, wanted) {
  const risks = [wanted, 0, -1, 1].map((moveX) => ({
    moveX,
    risk: riskOf(world, moveX),
  }));
  return risks.sort((a, b) => a.risk - b.risk)[0].moveX;
}

function riskOf(world, moveX) {
  const { me } = world;
  let risk = 0;
  for (const it of [...world.shots, ...world.foes]) {
    const ticks = (me.y - it.y) / it.dy;
    if (!(it.dy > 0.5 && ticks > -8 && ticks < 36)) continue;
    const ahead = Math.max(ticks, 0);
    const step = moveX * me.speed * Math.min(ahead, 14);
    const x = clamp(me.x + step, 12, world.width - 12);
    const room = Math.abs(it.x + it.dx * ahead - x);
    risk += Math.max(0, (me.width + it.width) / 2 + 8 - room);
    ring(it, 6, 'orange');
  }
  return risk;
}
`;

function play(moveX: string, gun: string): string {
  return `function play(world) {
  const { me } = world;
  const targets = world.foes.map((foe) => lead(world, foe));
  const target = nearest([...targets, ...world.gates], me);
  const gap = target ? target.x - me.x : 0;
  if (target) line(me, target, 'red');
  const moveX = Math.abs(gap) > 2 ? Math.sign(gap) : 0;
  const isInLine = (it) => Math.abs(it.x - me.x) < 8;
  return {
    ${moveX},
    ${gun},
  };
}
`;
}

const EAGER = 'fire: me.canFire';
const THRIFTY = `fire: me.canFire && me.heat < 0.85 &&
      [...targets, ...world.gates].some(isInLine),
    vent: me.canVent && me.heat >= 0.85`;

export const STEPS = [
  {
    title: 'Aim ahead',
    text: 'A shot takes time to climb. Use `world.shotSpeed` and the foe’s `dx` to stand under where it will be.',
    code: play('moveX', EAGER).replace(/.*isInLine.*\n/, '') + LEAD,
  },
  {
    title: 'Keep cool',
    text: 'A jammed gun is silent, and loses your multiplier. Fire only when something is in line, and `vent` when `me.heat` is high.',
    code: play('moveX', THRIFTY) + LEAD,
  },
  {
    title: 'Dodge',
    text: 'Work out where each of `world.shots` will land. Try going left, going right and standing still, and take the safest.',
    code: play('moveX: safest(world, moveX)', THRIFTY) + LEAD + DODGE,
  },
];
