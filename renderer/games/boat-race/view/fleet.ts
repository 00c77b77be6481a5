import { grown, holds } from '#engine/boxes';
import type { Box, Point } from '#engine/geometry';
import { clamp, lerp } from '#engine/maths';
import type { Painter } from '#stage/painter';
import type { ParticleKind } from '#stage/particles';
import { lifeFrames, Particles } from '#stage/particles';
import { fillPath, oval } from '#stage/shapes';
import { sprite } from '#stage/sprite-making';
import { driftStage } from '../rules/skills/drift';
import type { Boat, World } from '../rules/world';
import { isPlayer } from '../rules/world';
import type { SailSet } from './boat-art';
import { drawBoat, isDrawnInFull, lookOf, wantedSailSet } from './boat-art';
import { CHARGE_COLOURS } from './palette';
import { STAR } from './pictures/festive';
import { Wake } from './wake';

const SPRAY: ParticleKind = {
  frames: lifeFrames(6, (age) =>
    sprite(8, 8, (context) =>
      oval(context, `rgba(255,255,255,${1 - age * 0.7})`, [0, 0, 2.8 - age * 2]),
    ),
  ),
  drag: 0.93,
};
/** Stars, which are larger for each stage of a drift's charge. */
const CHARGED_SPRAYS = CHARGE_COLOURS.map((colour, stage): ParticleKind => ({
  frames: lifeFrames(5, (age) =>
    sprite(20, 20, (context) => {
      const size = (0.7 + stage * 0.22) * (1 - age * 0.75);
      context.scale(size, size);
      fillPath(context, colour, STAR);
      oval(context, '#ffffff', [0, 0, 1.8]);
    }),
  ),
  drag: 0.93,
}));
const SKID = 0.55;

/** The boats as they are seen: with wakes, spray, and sails that take time to fill. */
export class Fleet {
  private readonly looks: { wake: Wake; sailSet: SailSet }[];
  private readonly spray = new Particles(320);

  constructor(world: World) {
    this.looks = world.boats.map((boat) => ({
      wake: new Wake(isDrawnInFull(world, boat), world.players === 1 || isPlayer(world, boat)),
      sailSet: wantedSailSet(world, boat),
    }));
  }

  afterTick(world: World): void {
    this.spray.step();
    for (const boat of world.boats) {
      const { wake, sailSet } = this.looks[boat.seat];
      const wanted = wantedSailSet(world, boat);
      for (const part of ['boom', 'heel', 'fill'] as const)
        sailSet[part] = lerp(sailSet[part], wanted[part], 0.08);
      wake.follow(boat, world.tick);
      const stage = driftStage(world, boat);
      if (stage > 0 || Math.abs(boat.slip) > SKID)
        this.throwSpray(boat, CHARGED_SPRAYS[stage - 1] ?? SPRAY);
    }
  }

  splash({ x, y }: Point, force: number): void {
    this.spray.burst(SPRAY, {
      x,
      y,
      count: 6 + force * 7,
      speed: [0.6, 1.5 + force * 0.7],
      ticks: [14, 32],
    });
  }

  forgetWake(seat: number): void {
    this.looks[seat].wake.clear();
  }

  drawWakes(painter: Painter, world: World, view: Box, blend: number): void {
    for (const boat of world.boats)
      this.looks[boat.seat].wake.draw(
        painter,
        boat,
        lookOf(world, boat).hulls,
        view,
        world.tick - 1 + blend,
      );
  }

  drawBoats(painter: Painter, world: World, view: Box, blend: number): void {
    this.spray.draw(painter, blend);
    const seen = world.boats.filter((boat) => holds(grown(view, 90), boat));
    for (const boat of seen.sort((a, b) => a.y - b.y)) this.drawOne(painter, world, boat, blend);
  }

  drawOne(painter: Painter, world: World, boat: Boat, blend: number): void {
    drawBoat(painter, world, boat, this.looks[boat.seat].sailSet, blend, world.tick + blend);
  }

  /** A sliding stern throws water to the outside of the turn. */
  private throwSpray(boat: Boat, kind: ParticleKind): void {
    const { halfKeel, radius } = boat.hull;
    const outwards = boat.heading + (Math.sign(boat.slip) * Math.PI) / 2;
    const force = clamp(Math.abs(boat.slip), 1, 2);
    this.spray.burst(kind, {
      x: boat.x - Math.cos(boat.heading) * halfKeel * 0.7 + Math.cos(outwards) * radius,
      y: boat.y - Math.sin(boat.heading) * halfKeel * 0.7 + Math.sin(outwards) * radius,
      count: force,
      speed: [force * 0.8, force * 1.8],
      ticks: [12, 26],
      radians: outwards,
      spread: 1.3,
    });
  }
}
