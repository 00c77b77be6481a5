import type { Box } from '#engine/geometry';
import { ignoreEvent, snapshotOf } from '#engine/rules';
import { strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { Feedback, Frame, View } from '#stage/view';
import { dimForXray } from '#stage/xray';
import { idleInput } from '#engine/input';
import { status } from '../rules/result';
import { step } from '../rules/step';
import type { Boat, RaceEvent, World } from '../rules/world';
import { Bay } from './bay';
import { screenPlace } from './boat-art';
import { drawBuoys, drawCourse, drawStartBunting } from './buoys';
import { Camera, paneOf, partyMiddle, SCREEN } from './camera';
import { Fleet } from './fleet';
import { drawHud, drawSharedHud } from './hud/index';
import { Panel } from './hud/panel';
import { drawGhost, drawHalo, drawMarkers, drawRims } from './markers';
import { BRASS, NAVY } from './palette';
import { Party } from './party';
import { soundEvent, soundTick } from './sound/soundtrack';
import { drawMachinery } from './xray';

/** What belongs to one player's part of the screen. */
interface Seat {
  camera: Camera;
  party: Party | null;
  towedTick: number;
}

export class RaceView implements View<World, RaceEvent> {
  private readonly bay = new Bay();
  private world!: World;
  private fleet!: Fleet;
  private seats: Seat[] = [];
  /** The run's state stands still once it is over, so the boats sail on in a copy of it. */
  private encore: World | null = null;

  constructor(private readonly feedback: Feedback) {}

  reset(world: World): void {
    this.world = world;
    this.encore = null;
    this.fleet = new Fleet(world);
    this.seats = world.boats.slice(0, world.players).map(({ seat, finishTicks }) => {
      const pane = paneOf(seat, world.players);
      const party = finishTicks === null ? null : new Party(pane, true);
      return { camera: new Camera(world, seat, pane), party, towedTick: -Infinity };
    });
  }

  private react(event: RaceEvent): void {
    const { fleet, world } = this;
    soundEvent(this.feedback, world, event);
    if (event.type === 'ranAground' || event.type === 'boatsBumped')
      fleet.splash(event, event.force);
    if (event.type === 'towed') fleet.forgetWake(event.seat);
    if (!('isPlayer' in event) || !event.isPlayer) return;
    const seat = this.seats[event.seat];
    if (event.type === 'gatePassed') fleet.splash(world.boats[event.seat], 3);
    if (event.type === 'towed') seat.towedTick = world.tick;
    if (event.type === 'finished') seat.party = new Party(seat.camera.pane, false);
  }

  afterTick(state: World, events: readonly RaceEvent[]): void {
    this.world = state;
    for (const event of events) this.react(event);
    if (this.encore) step(this.encore, this.seats.map(idleInput), ignoreEvent);
    else if (status(state).over) this.encore = snapshotOf(state);
    const world = this.encore ?? state;
    this.fleet.afterTick(world);
    for (const { camera, party } of this.seats) {
      camera.afterTick(world);
      party?.afterTick();
    }
    soundTick(this.feedback.speaker, world);
  }

  draw(state: World, frame: Frame<World>): void {
    const world = this.encore ?? state;
    const views = this.inEachPane(world, frame, (seat, boat, view) => {
      this.drawRace(frame, world, boat, view);
      frame.painter.setCamera(0, 0);
      drawOverlay(frame, state, seat);
    });
    this.bay.tend(views);
    if (world.players > 1) frame.painter.vector(paintDivide);
    if (!this.encore) drawSharedHud(frame, world);
  }

  drawXray(state: World, frame: Frame<World>): void {
    const world = this.encore ?? state;
    dimForXray(frame.painter);
    this.inEachPane(world, frame, (_seat, boat, view) =>
      drawMachinery(frame.painter, world, boat, view),
    );
  }

  /** Calls `draw` for each player, clipped to their pane and with the camera on their boat. */
  private inEachPane(
    world: World,
    { painter, blend, shake }: Frame<World>,
    draw: (seat: Seat, boat: Boat, view: Box) => void,
  ): Box[] {
    const { context, pixelsPerUnit, pixels } = painter;
    return this.seats.map((seat) => {
      const { pane } = seat.camera;
      const boat = world.boats[seat.camera.seat];
      const steady = seat.camera.viewFrom(screenPlace(painter, boat, blend), blend);
      const view = { ...steady, x: steady.x + shake.x, y: steady.y + shake.y };
      context.save();
      context.beginPath();
      context.rect(
        Math.floor(pane.x * pixelsPerUnit),
        0,
        Math.ceil(pane.width * pixelsPerUnit) + 1,
        pixels.height,
      );
      if (world.players > 1) context.clip();
      painter.setCamera(view.x - pane.x, view.y);
      draw(seat, boat, view);
      context.restore();
      return view;
    });
  }

  private drawRace(frame: Frame<World>, world: World, boat: Boat, view: Box): void {
    const { painter, blend, comfort } = frame;
    const ticks = comfort.reducedMotion ? 0 : world.tick + blend;
    this.bay.drawBelow(painter, world, view, ticks);
    this.fleet.drawWakes(painter, world, view, blend);
    if (comfort.highContrast) drawRims(frame, world, boat, view);
    drawHalo(frame, world, boat);
    drawCourse(painter, world, boat, view, ticks);
    drawBuoys(painter, world, boat, view, ticks);
    if (!this.encore) drawGhost(frame);
    this.fleet.drawBoats(painter, world, view, blend);
    drawStartBunting(painter, world, view, ticks);
    if (!comfort.reducedMotion && !comfort.highContrast)
      this.bay.drawAbove(painter, world, view, ticks);
    drawMarkers(frame, world, boat);
  }
}

function paintDivide(context: Context): void {
  const line = `M${SCREEN.width / 2} 0 v${SCREEN.height}`;
  strokePath(context, NAVY, 8, line);
  strokePath(context, BRASS, 3, line);
}

function drawOverlay(frame: Frame<World>, world: World, { camera, party, towedTick }: Seat): void {
  const { pane, seat } = camera;
  const boat = world.boats[seat];
  if (party) party.draw(frame, world, boat);
  else if (world.hasTimedOut)
    new Panel(frame.painter, { x: pane.x + partyMiddle(pane), y: 190 }, 1).banner(
      'Out of time',
      0,
      0,
      56,
    );
  else drawHud(frame, world, boat, pane, world.tick - towedTick);
}
