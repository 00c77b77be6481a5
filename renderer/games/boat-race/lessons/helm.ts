import { TICKS_PER_SECOND } from '#formats/limits';
import { place } from '#engine/body';
import type { Point } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { clamp, wrap } from '#engine/maths';
import { ignoreEvent } from '#engine/rules';
import { TAU } from '#engine/trig';
import { labelsIn } from '#stage/lesson-labels';
import { FONTS } from '#stage/fonts';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import { keyTilt } from '#stage/lesson-keys';
import type { Painter } from '#stage/painter';
import type { Sprite } from '#stage/sprite';
import { INK, sketch } from '#stage/xray';
import { charted } from '../rules/chart';
import { FULL_ASTERN, obey } from '../rules/helm';
import { RACE } from '../content/modes';
import motionSource from '../rules/motion.ts?drive,slide,velocityOf&source';
import { sail } from '../rules/step';
import type { Boat, World } from '../rules/world';
import { Bay } from '../view/bay';
import { HEADINGS, hullSprite, lookOf, screenPlace } from '../view/boat-art';
import spriteSource from '../view/boat-art.ts?hullSprite,drawHull&source';
import { Fleet } from '../view/fleet';
import { drawHelm } from '../view/hud/instruments';
import { Panel, plaque } from '../view/hud/panel';
import { NAVY } from '../view/palette';
import { drawForces } from '../view/xray';
import { stepAhead } from './exercises/step-ahead';
import { practiceWorld, SCENE } from './practice';

type ControlId = 'boat' | 'throttle' | 'rudder' | 'grip' | 'forces' | 'restart';

const OPEN_WATER = charted(7350, 4850);
const LONGEST_STEP = 20;
const ROAMING = 700;
const caption = labelsIn(
  { font: FONTS.uiBold, colour: INK.label, align: 'center', outline: NAVY },
  25,
);
const STRIP = plaque(140, 420);
const [starfish, friendship] = RACE.boats;
const percent = (share: number): string => `${Math.round(share * 1000) / 10}%`;

class HelmScene implements Scene<ControlId, Point> {
  private readonly bay = new Bay();
  private world!: World;
  private fleet!: Fleet;

  constructor() {
    this.launch(0);
  }

  tick({ values, keys, answers }: Reader<ControlId, Point>): void {
    if (values.restart === 1 || values.boat !== this.boat.kind) this.launch(values.boat);
    const { world, boat } = this;
    const steering = keyTilt(keys, 'ArrowLeft', 'ArrowRight');
    world.content.boats[boat.kind].grip = RACE.boats[boat.kind].grip * values.grip;
    world.tick++;
    obey(world, boat, {
      rudder: steering === 0 ? values.rudder : steering,
      throttle: values.throttle,
    });
    sail(world, boat, ignoreEvent);
    if (answers) this.follow(answers[0]);
    this.fleet.afterTick(world);
  }

  questions(): unknown[][] {
    return [[this.boat.heading, this.boat.speed]];
  }

  goalsMet({ values }: Reader<ControlId>): Record<string, boolean> {
    const { speed, slip } = this.boat;
    return {
      ice: values.grip < 1 && Math.abs(slip) > Math.max(1, speed / 2),
      astern: speed < -0.5,
    };
  }

  draw(painter: Painter, blend: number, { values }: Reader<ControlId>): void {
    const { world, boat, bay, fleet } = this;
    const { x, y } = screenPlace(painter, boat, blend);
    const view = { x: x - 340, y: y - SCENE.height / 2, ...SCENE };
    painter.setCamera(view.x, view.y);
    bay.drawBelow(painter, world, view, world.tick);
    fleet.drawWakes(painter, world, view, blend);
    fleet.drawBoats(painter, world, view, blend);
    if (values.forces === 1) drawForces(painter, world, boat, caption);
    bay.bakeAhead([view]);
    painter.setCamera(0, 0);
    drawHelm(new Panel(painter, { x: 0, y: SCENE.height }, 0.75), world, boat);
    drawFilmStrip(painter, hullSprite(lookOf(world, boat)), boat.heading);
  }

  readout(): string {
    const { heading, speed, slip } = this.boat;
    const degrees = Math.round(wrap(heading / TAU, 1) * 360);
    return `heading ${degrees}° · speed ${speed.toFixed(2)} · slip ${slip.toFixed(2)} `;
  }

  private get boat(): Boat {
    return this.world.boats[0];
  }

  /** The reader's step takes the place of hers. It knows nothing of shores, so she is kept near home. */
  private follow(step: Point): void {
    const { boat } = this;
    boat.x = boat.lastX + clamp(step.x, -LONGEST_STEP, LONGEST_STEP);
    boat.y = boat.lastY + clamp(step.y, -LONGEST_STEP, LONGEST_STEP);
    if (distance(boat, OPEN_WATER) > ROAMING) place(boat, OPEN_WATER.x, OPEN_WATER.y);
  }

  private launch(choice: number): void {
    this.world = practiceWorld(RACE.boats[choice].id);
    this.world.content.water.leeway = this.world.weather.tide = 0;
    // The throttle is a plain share of power here: no heat, and no trim.
    this.world.content.skills = {};
    place(this.boat, OPEN_WATER.x, OPEN_WATER.y);
    this.fleet = new Fleet(this.world);
  }
}

function pictureNumber(heading: number): number {
  return wrap(Math.round((heading / TAU) * HEADINGS), HEADINGS) + 1;
}

/** The picture in use, between two others from the same set. */
function drawFilmStrip(painter: Painter, hull: Sprite, heading: number): void {
  const x = SCENE.width - 84;
  painter.blit(STRIP, x, SCENE.height / 2);
  for (const frame of [-1, 0, 1]) {
    const [radians, y] = [heading + (frame * TAU) / 16, SCENE.height / 2 + frame * 136];
    painter.faded(frame === 0 ? 1 : 0.5, () => painter.blit(hull, x, y, radians));
    caption(
      painter,
      String(pictureNumber(radians)),
      { x: x - 46, y: y - 52 },
      frame === 0 ? INK.motion : INK.label,
    );
  }
  sketch(
    painter,
    INK.motion,
    (pen) => pen.box({ x: x - 64, y: SCENE.height / 2 - 66, width: 128, height: 132 }),
    3,
  );
}

export const helmLesson: Lesson<ControlId> = {
  paragraphs: [
    'A boat is a handful of numbers. Its **heading** is the way that it points, and its **speed** is how far it goes in one tick. To move it, add `cos(heading) × speed` to x and `sin(heading) × speed` to y.',
    `You never set those yourself. You set the **throttle** and the **rudder**, and the boat takes its time. Each tick, Starfish Enterprise makes up just ${percent(starfish.pickup)} of the gap between the speed she has and the speed you asked for. That lag is what feels like weight. With the rudder hard over she turns ${Math.round((starfish.turnRadiansPerTick * TICKS_PER_SECOND * 360) / TAU)}° a second.`,
    `When a hull turns, it keeps travelling the old way for a while. That sideways part is **slip**, and the keel’s **grip** wears it away: ${percent(starfish.grip)} a tick for Starfish, but only ${percent(friendship.grip)} for Friendship V. That is why she slides wide.`,
    `Painting a boat is slow and copying a picture is quick. So the game keeps a **sprite** for each of ${HEADINGS} headings, paints each one the first time that it is needed, and from then on copies the nearest. The strip on the right shows which.`,
  ],
  tryThis:
    'Put the rudder hard over and slide the grip down to nearly nothing: you are driving on ice. Then close the throttle, wait, and see what the rudder can do.',
  goals: { ice: 'Loosen her grip, and send her sliding sideways', astern: 'Sail backwards' },
  exercise: stepAhead,
  size: SCENE,
  controls: {
    boat: { kind: 'choice', label: 'Boat', options: RACE.boats.map(({ name }) => name) },
    throttle: {
      kind: 'slider',
      label: 'Throttle',
      min: FULL_ASTERN,
      max: 1,
      step: 0.05,
      initial: 0.8,
    },
    rudder: { kind: 'slider', label: 'Rudder', min: -1, max: 1, step: 0.05, initial: 0.5 },
    grip: {
      kind: 'slider',
      label: 'Grip, times the usual',
      min: 0.1,
      max: 3,
      step: 0.1,
      initial: 1,
    },
    forces: { kind: 'toggle', label: 'Show the forces', initial: true },
    restart: { kind: 'button', label: 'Back to open water' },
  },
  keysHint: 'Left and Right steer',
  createScene: () => new HelmScene(),
  sources: [motionSource, spriteSource],
};
