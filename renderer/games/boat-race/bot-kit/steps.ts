export const STARTER = `function play(world) {
  const { me, gates } = world;
  line(me, gates[0], 'yellow');
  const turn = turnTo(me.heading, angleTo(me, gates[0]));
  return { moveX: turn * 2, moveY: -0.7 };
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

const SLIP = `
  // Tide and slip carry her sideways, so steer by the
  // way that she is really going.
  const going = Math.atan2(me.dy, me.dx);
  const slip = me.speed > 1 ? turnTo(me.heading, going) : 0;`;

function play(goal: string, slip = ''): string {
  return `function play(world) {
  const { me, gates } = world;
  const goal = ${goal};
  line(me, goal, 'yellow');${slip}
  const turn = turnTo(me.heading, angleTo(me, goal));
  return {
    moveX: ${slip ? '(turn - slip * 0.6) * 3' : 'turn * 2'},
    moveY: me.heat < 0.85 ? -1 : -0.7,
  };
}
`;
}

export const STEPS = [
  {
    title: 'Open the throttle',
    text: 'A `moveY` of -1 is full ahead, but an engine that boils will stall. Ease off while `me.heat` is high.',
    code: play('gates[0]'),
  },
  {
    title: 'Cut the corners',
    text: 'The middle of a gate is the long way round. See where `gates[1]` lies, and steer for that side of the gate.',
    code: play('apex(gates)') + CORNER,
  },
  {
    title: 'Allow for the slide',
    text: 'A boat does not go where she points. `me.dx` and `me.dy` say where she is going: steer against the difference.',
    code: play('apex(gates)', SLIP) + CORNER,
  },
];
