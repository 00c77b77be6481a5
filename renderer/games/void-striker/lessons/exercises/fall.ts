import type { Exercise } from '#stage/exercise';

export interface Falling {
  y: number;
  speed: number;
}

export const fall: Exercise<[number, number, number], Falling> = {
  name: 'fall',
  task: 'Bring the rock back down. Return its `y` and its `speed` one tick later. Gravity changes the speed first, and then the new speed moves the rock. Down is positive.',
  hint: 'Work out `speed + gravity` once, and give it a name. Both parts of your answer need it.',
  starter: `function fall(y, speed, gravity) {
  return { y: y + speed, speed: speed };
}
`,
  solution: `function fall(y, speed, gravity) {
  const faster = speed + gravity;
  return { y: y + faster, speed: faster };
}
`,
  cases: [
    [14, 10, 16],
    [20, 0, 20],
    [70, -30, 10],
    [40, -12, 12],
    [24, 20, 0],
    [30, -5, 22],
  ],
  answer: (y, speed, gravity) => ({ y: y + speed + gravity, speed: speed + gravity }),
  picture: ([y, speed], next) => [
    { circle: { x: 62, y, radius: 6 }, ink: 'label' },
    {
      arrow: [
        { x: 62, y },
        { x: 62, y: y + speed },
      ],
      ink: 'label',
    },
    { text: `speed ${speed}`, at: { x: 28, y }, ink: 'label' },
    { circle: { x: 96, y: next.y, radius: 6 }, ink: 'motion' },
    {
      arrow: [
        { x: 96, y: next.y },
        { x: 96, y: next.y + next.speed },
      ],
      ink: 'motion',
    },
    { text: `speed ${next.speed}`, at: { x: 132, y: next.y }, ink: 'motion' },
  ],
};
