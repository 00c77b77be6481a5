import { distance } from '#engine/geometry';
import { wrapAngle } from '#engine/trig';
import { angleTo } from '#engine/vectors';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { line, oval } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import { COURSES } from '../content/courses';
import { RACE } from '../content/modes';
import { buoysOf } from '../rules/gates';
import type { Course } from '../rules/knobs/course';
import type { Knot } from '../rules/piloting/line';
import { gatesOnLine, pull, PULLS, thread } from '../rules/piloting/line';
import source from '../rules/piloting/line.ts?thread,pull&source';
import { frameCourse, framed, paintCoast } from '../view/chart/overview';
import { CREAM, GOLD, GREEN, NAVY, RED } from '../view/palette';
import { SCENE } from './practice';

type ControlId = 'course' | 'tautness' | 'buoyRoom' | 'shortcut' | 'slacken';

const { gateWidth } = RACE.difficulties.normal;
const PULL_TICKS = 5;
const SETTLING_PULLS = 20;
/** A short list fits beside the other controls. */
const SHOWN = COURSES.filter(({ id }) => ['harbor', 'turtle', 'lanterns'].includes(id));
const coastOf = memoise((course: Course) =>
  sprite(SCENE.width, SCENE.height, (context) => paintCoast(context, course, SCENE)),
);

const racers = RACE.rivals
  .flatMap(({ captain, racecraft }) => {
    const name = RACE.captains.find(({ id }) => id === captain)?.name;
    return racecraft && name ? [{ name, ...racecraft }] : [];
  })
  .sort((a, b) => a.tautness - b.tautness);
const [smoothest, tautest] = [racers[0], racers[racers.length - 1]];

class StringScene implements Scene<ControlId> {
  private knots: Knot[] = thread(gatesOnLine(SHOWN[0], false));
  private threaded = '';
  private ticks = 0;

  tick({ values }: Reader<ControlId>): void {
    const wanted = `${values.course} ${values.shortcut}`;
    if (wanted !== this.threaded || values.slacken === 1) {
      this.knots = thread(gatesOnLine(SHOWN[values.course], values.shortcut === 1));
      [this.threaded, this.ticks] = [wanted, 0];
    }
    if (++this.ticks % PULL_TICKS === 0) pull(this.knots, values, gateWidth);
  }

  draw(painter: Painter, _blend: number, { values }: Reader<ControlId>): void {
    const course = SHOWN[values.course];
    const framing = frameCourse(course, SCENE);
    const gates = this.knots.flatMap(({ gate }) => gate ?? []);
    const [slack, string] = [gates, this.knots].map((points) =>
      [...points, points[0]].map((point) => framed(framing, point)),
    );
    painter.blit(coastOf(course), SCENE.width / 2, SCENE.height / 2);
    painter.vector((context) => {
      const rim = { colour: NAVY, width: 1 };
      context.translate(SCENE.width / 2, SCENE.height / 2);
      line(context, 'rgba(255,255,255,0.35)', 1.5, slack);
      for (const gate of gates) {
        const buoys = buoysOf(gate, gateWidth).map((buoy) => framed(framing, buoy));
        line(context, 'rgba(255,255,255,0.5)', 1, buoys);
        buoys.forEach(({ x, y }, side) => oval(context, side ? RED : GREEN, [x, y, 4.5], rim));
      }
      line(context, GOLD, 2.5, string, rim);
      for (const { x, y } of string) oval(context, CREAM, [x, y, 2.6], rim);
    });
  }

  goalsMet({ values }: Reader<ControlId>): Record<string, boolean> {
    const isSettled = this.ticks >= SETTLING_PULLS * PULL_TICKS;
    return {
      taut: isSettled && values.tautness >= tautest.tautness,
      shortcut: isSettled && values.shortcut === 1,
    };
  }

  readout(): string {
    const at = (index: number): Knot => this.knots[index % this.knots.length];
    const length = this.knots.reduce((sum, knot, index) => sum + distance(knot, at(index + 1)), 0);
    const turns = this.knots.map((knot, index) =>
      Math.abs(wrapAngle(angleTo(at(index + 1), at(index + 2)) - angleTo(knot, at(index + 1)))),
    );
    const sharpest = Math.round((Math.max(...turns) * 180) / Math.PI);
    return `${Math.floor(this.ticks / PULL_TICKS)} pulls · length ${Math.round(length)} · sharpest corner ${sharpest}°`;
  }
}

export const racingLineLesson: Lesson<ControlId> = {
  paragraphs: [
    'Steering for the middle of each gate is slow: the way is long, and every corner is sharp. A racer follows a **racing line**. Nobody draws it for the rivals. They work it out, which is why they can race on a course that you have just made.',
    'Thread a loop of string through the gates, with a **knot** every boat’s length or so. Then visit each knot and move it halfway between its two neighbours. That makes the string a little shorter. A knot in a gate may only slide between the buoys, and no knot may move too near the shore.',
    `One **pull** does little, so do it ${PULLS} times. Solving a hard problem by many small, easy improvements is called **relaxation**.`,
    `The shortest way has sharp corners, and a boat cannot turn on the spot. So a knot also looks at its neighbours’ neighbours, and bulges out to continue their curve. **Tautness** says how much. ${tautest.name} (${tautest.tautness}) goes the short way and hauls the wheel over. ${smoothest.name} (${smoothest.tautness}) sweeps wide and smooth.`,
    'In the race each rival steers for the way that her line will be running a moment from now. She leaves it to pass, to block, or to dodge a ferry. Turn on the X-ray in a race to see all their lines.',
  ],
  tryThis:
    'Slide the tautness from one end to the other, and watch the length and the sharpest corner trade places. Then find out how much the shortcut saves.',
  goals: {
    taut: `Pull the string as taut as ${tautest.name} does`,
    shortcut: 'Let it settle through the shortcut',
  },
  size: SCENE,
  controls: {
    course: { kind: 'choice', label: 'Course', options: SHOWN.map(({ name }) => name) },
    tautness: { kind: 'slider', label: 'Tautness', min: 0.02, max: 1, step: 0.02, initial: 0.1 },
    buoyRoom: {
      kind: 'slider',
      label: 'Room left for a buoy',
      min: 20,
      max: 120,
      step: 2,
      initial: 50,
    },
    shortcut: { kind: 'toggle', label: 'Take the shortcut', initial: false },
    slacken: { kind: 'button', label: 'Slacken the string' },
  },
  createScene: () => new StringScene(),
  sources: [source],
};
