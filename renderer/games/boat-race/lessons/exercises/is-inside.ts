import type { Point } from '#engine/geometry';
import type { Exercise, Figure } from '#stage/exercise';
import { DIAGRAM, verdict } from '#stage/exercise';
import { edgesOf, isInside, rayCrossing } from '../../rules/shore';

const pointsOf = (pairs: number[][]): Point[] => pairs.map(([x, y]) => ({ x, y }));

/** An island with a cove. Its first and last corners make its east shore, which is easy to forget. */
const ISLAND = pointsOf([
  [128, 24],
  [100, 20],
  [92, 56],
  [68, 58],
  [62, 22],
  [34, 28],
  [30, 76],
  [136, 80],
]);
const PLACES = pointsOf([
  [46, 66],
  [14, 40],
  [80, 36],
  [46, 36],
  [114, 44],
  [148, 50],
  [80, 70],
  [20, 86],
  [80, 18],
  [40, 56],
  [12, 58],
]);

export const inside: Exercise<[Point, Point[]], boolean> = {
  name: 'isInside',
  task: 'Tell land from sea. Return `true` if the `point` is inside the polygon with these `corners`. The dots over the bay are your answers. `crosses` already tests one edge.',
  hint: 'Loop over the corners. Each makes an edge with the next, and the last with the first: `corners[(i + 1) % corners.length]`. Count the edges that the ray crosses. `count % 2` is 1 if that is odd.',
  starter: `function isInside(point, corners) {
  return false;
}

${crosses()}`,
  solution: `function isInside(point, corners) {
  let count = 0;
  for (let i = 0; i < corners.length; i++) {
    const next = corners[(i + 1) % corners.length];
    if (crosses(point, corners[i], next)) count++;
  }
  return count % 2 === 1;
}

${crosses()}`,
  cases: PLACES.map((place) => [place, ISLAND]),
  answer: isInside,
  picture([point, corners], isLand) {
    const crossings = edgesOf(corners).flatMap(
      ({ from, to }) => rayCrossing(point, from, to) ?? [],
    );
    return [
      verdict(isLand ? 'land' : 'sea', isLand ? 'foe' : 'structure'),
      { polygon: corners, ink: 'friend' },
      { line: [point, { x: DIAGRAM.width, y: point.y }], ink: 'motion' },
      ...crossings.map((x): Figure => ({ circle: { x, y: point.y, radius: 2.5 }, ink: 'motion' })),
      { dot: point, ink: isLand ? 'foe' : 'structure' },
    ];
  },
};

function crosses(): string {
  return `// Does a ray going east from the point cross a to b?
function crosses(point, a, b) {
  if (a.y > point.y === b.y > point.y) return false;
  const share = (point.y - a.y) / (b.y - a.y);
  return a.x + share * (b.x - a.x) > point.x;
}
`;
}
