import { grown } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import type { Editor, Tool } from '#games/editor';
import { MOVE_PICTURE } from '#stage/editor-marks';
import { CHART } from '../rules/chart';
import type { Content } from '../rules/content';
import { pointsOf } from '../rules/hazards/places';
import { SOUNDS } from '../view/sound/effects';
import { createArtist } from './artist';
import { build } from './build';
import { addHazard, addStream, erase, HAZARD_TOOLS, move, setWind, unlessHolding } from './edits';
import { addGate, addShortcut, drawCourse, legFor, setStart, startingAt } from './gate-edits';
import type { Level } from './level';
import { panels } from './panels';
import { hazardPicture, PICTURES } from './pictures';
import { problems } from './problems';

const HOME_MARGIN = 330;
const ROUTE_HINT = 'Draw the route that it goes round, or a line for to and fro.';

function hazardTool(
  id: keyof typeof HAZARD_TOOLS,
  name: string,
  hint: string,
  span: number,
  metres?: number,
): Tool<Level> {
  const hazard = HAZARD_TOOLS[id];
  const apply = unlessHolding('hazard', addHazard(hazard));
  return { id, name, hint, picture: hazardPicture(hazard, span, metres), apply };
}

// prettier-ignore
const TOOLS: Tool<Level>[] = [
  { id: 'gate', name: 'Gate', picture: PICTURES.gate, apply: unlessHolding('gate', addGate),
    hint: 'Drag a gate to move it, or press open water to add one.' },
  { id: 'course', name: 'New course', picture: PICTURES.course, apply: drawCourse,
    hint: 'Draw a loop anywhere on the bay. It replaces the gates, and starts where you begin.' },
  { id: 'move', name: 'Move', picture: MOVE_PICTURE, apply: move,
    hint: 'Drag anything. A dot moves one end or corner, and a line moves the whole.' },
  { id: 'start', name: 'Start line', picture: PICTURES.start, apply: setStart, sound: SOUNDS.count,
    hint: 'Press a gate to start from it. Press the start to race the other way round.' },
  { id: 'shortcut', name: 'Shortcut', picture: PICTURES.shortcut, apply: unlessHolding('shortcut', addShortcut), sound: SOUNDS.buoy,
    hint: 'Drag from one gate to a later one. Its narrow gate counts for those between.' },
  { id: 'wind', name: 'Wind', picture: PICTURES.wind, apply: setWind,
    hint: 'Drag the way that it blows. A longer drag is a stronger wind.' },
  { id: 'stream', name: 'Stream', picture: PICTURES.stream, apply: unlessHolding('stream', addStream),
    hint: 'Press where the tide runs hard, and drag the way that it runs.' },
  hazardTool('sandbar', 'Sandbar', 'Drag it out. It dries at low tide, and then slows whoever crosses it.', 200, 35),
  hazardTool('pots', 'Pots', 'Drag out a string of lobster pots. They foul a boat above half throttle.', 130, 70),
  hazardTool('whirlpool', 'Whirlpool', 'Press its middle, and drag out its size.', 270),
  hazardTool('whale', 'Whale', ROUTE_HINT, 250, 2),
  hazardTool('ferry', 'Ferry', ROUTE_HINT, 180, 2),
  hazardTool('lobsterBoat', 'Lobsterman', ROUTE_HINT, 80, 2),
  hazardTool('tender', 'Tender', ROUTE_HINT, 84, 2),
  hazardTool('fog', 'Fog', 'Draw the way that it drifts.', 950),
];

function home({ gates }: Level): Box {
  const [xs, ys] = [pointsOf(gates).map(({ x }) => x), pointsOf(gates).map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return grown({ x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }, HOME_MARGIN);
}

/** The fleet lines up at the last gate before a point that has room behind it. */
function startingNear(level: Level, point: Point): Level {
  const leg = legFor(level, point);
  for (let back = 1; back <= leg; back++) {
    const moved = startingAt(level, leg - back);
    if (problems(moved).length === 0) return moved;
  }
  return level;
}

export const editor: Editor<Level, Content> = {
  bounds: () => ({ x: 0, y: 0, ...CHART }),
  camera: { home, closest: { width: 1280, height: 720 } },
  step: 40,
  tools: () => TOOLS,
  erase,
  panels,
  createArtist,
  buildFrom: ({ level }, at) => build(at ? startingNear(level, at) : level),
};
