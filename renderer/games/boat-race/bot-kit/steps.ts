export const STARTER = `function play(world) {
  const { me, gates } = world;
  line(me, gates[0], 'yellow');
  const turn = turnTo(me.heading, angleTo(me, gates[0]));
  return { moveX: turn * 2, moveY: -0.5 };
}
`;

const CORNER = `
// A spot in the gate, on the side of the one after it.
function apex([gate, next]) {
  const bend = turnTo(gate.heading, angleTo(gate, next));
  const side = clamp(bend, -0.2, 0.2) * gate.width;
  return {
    x: gate.x - Math.sin(gate.heading) * side,
    y: gate.y + Math.cos(gate.heading) * side,
  };
}
`;

const LOOKOUT = `
// Each feeler that meets land pushes the other way.
function shy({ me, feelers }) {
  let push = 0;
  for (const it of feelers) {
    line(me, it, it.room < 200 ? 'red' : 'aqua');
    push -= Math.sign(it.turn) * (1 - it.room / 200);
  }
  return push * 0.4;
}
`;

function play(moveX: string, moveY: string): string {
  return `function play(world) {
  const { me, gates } = world;
  const goal = apex(gates);
  line(me, goal, 'yellow');
  const turn = turnTo(me.heading, angleTo(me, goal));
  return {
    moveX: ${moveX},
    moveY: ${moveY},
  };
}
${CORNER}`;
}

export const STEPS = [
  {
    title: 'Cut the corners',
    text: 'The middle of a gate is the long way round. See where `gates[1]` lies, and steer for that side of the gate.',
    code: play('turn * 2', '-0.5'),
  },
  {
    title: 'Keep off the rocks',
    text: 'Scraping a shore is slow. Each of `world.feelers` says how much `room` there is one way: steer away from the short ones.',
    code: play('turn * 2 + shy(world)', '-0.5') + LOOKOUT,
  },
  {
    title: 'Drive her harder',
    text: 'Put the wheel over sooner, and set the throttle by `me.bestThrottle`, which follows the wind. Ahead is below 0.',
    code: play('turn * 4 + shy(world)', '-me.bestThrottle') + LOOKOUT,
  },
];
