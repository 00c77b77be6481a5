import type { Box } from '#engine/geometry';
import { distance } from '#engine/geometry';
import { ignoreEvent, snapshotOf } from '#engine/rules';
import { strokePath } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import type { Feedback, Frame, Placement, View } from '#stage/view';
import { dimForXray } from '#stage/xray';
import { idleInput } from '#engine/input';
import { fogAt } from '../rules/hazards/places';
import { leadingPlayer, medalFor, outcomeOf, status } from '../rules/result';
import { placeOf } from '../rules/route';
import { step } from '../rules/step';
import type { RaceEvent } from '../rules/events';
import type { Boat, World } from '../rules/world';
import { formatTime, outcomeInWords } from '../rules/wording';
import { playersOf } from '../rules/world';
import { Bay } from './bay';
import { screenPlace } from './boat-art';
import { drawBuoys, drawCourse, drawStartBunting } from './buoys';
import { Camera, paneOf, partyMiddle, SCREEN } from './camera';
import { Fleet } from './fleet';
import { Flourishes } from './flourishes';
import { drawFloatingHazards, drawFogBanks, drawWaterHazards } from './hazards/index';
import { sceneOf } from './hazards/scene';
import { drawHud, drawSharedHud } from './hud/index';
import { Panel } from './hud/panel';
import { drawLamps } from './lamps';
import { drawGhost, drawHalo, drawMarkers, drawRims } from './markers';
import { BRASS, lightOf, NAVY } from './palette';
import type { Occasion } from './party';
import { Party } from './party';
import { drawBriefing, drawStandings } from './regatta/boards';
import { drawPodium } from './regatta/podium';
import { drawShortcut } from './shortcut';
import { drawGauge, drawMistakes, drawRush } from './signs';
import { soundEvent, soundTick } from './sound/soundtrack';
import { drawMachinery } from './xray';

/** What belongs to one player's part of the screen. */
interface Seat {
  camera: Camera;
  party: Party | null;
  towedTick: number;
}

/** In fog, boats nearer than this are seen as plainly as one's own. */
const HAILING_RANGE = 210;

export class RaceView implements View<World, RaceEvent> {
  private readonly bay = new Bay();
  private world!: World;
  private fleet!: Fleet;
  private flourishes!: Flourishes;
  private seats: Seat[] = [];
  /** A regatta's last party, which takes the whole screen. */
  private prizeGiving: Party | null = null;
  /** The run's state stands still once it is over, so the boats sail on in a copy of it. */
  private encore: World | null = null;

  constructor(private readonly feedback: Feedback) {}

  reset(world: World): void {
    this.world = world;
    this.encore = null;
    this.fleet = new Fleet(world);
    this.flourishes = new Flourishes(world);
    this.prizeGiving = world.regatta?.stage === 'podium' ? new Party(paneOf(0, 1), true) : null;
    this.seats = playersOf(world).map(({ seat, finishTicks }) => {
      const pane = paneOf(seat, world.players);
      const party = finishTicks === null ? null : new Party(pane, true);
      return { camera: new Camera(world, seat, pane), party, towedTick: -Infinity };
    });
  }

  private react(event: RaceEvent): void {
    const { fleet, world } = this;
    soundEvent(this.feedback, world, event);
    this.flourishes.react(world, event);
    if (event.type === 'courseChanged') this.reset(world);
    if (event.type === 'regattaEnded') this.prizeGiving = new Party(paneOf(0, 1), false);
    if (event.type === 'snagged') fleet.splash(world.boats[event.seat], 3);
    if (event.type === 'ranAground' || event.type === 'boatsBumped')
      fleet.splash(event, event.force);
    if (event.type === 'towed') fleet.forgetWake(event.seat);
    if (!('seat' in event) || !event.isPlayer) return;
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
    this.flourishes.afterTick(world);
    this.prizeGiving?.afterTick();
    for (const { camera, party } of this.seats) {
      camera.afterTick(world);
      party?.afterTick();
    }
    soundTick(this.feedback.speaker, world);
  }

  draw(state: World, given: Frame<World>): void {
    const frame = this.encore ? { ...given, ghost: null } : given;
    const world = this.encore ?? state;
    const isRacing = (state.regatta?.stage ?? 'racing') === 'racing';
    const views = this.inEachPane(world, frame, (seat, boat, view) => {
      this.drawRace(frame, world, boat, view);
      frame.painter.setCamera(0, 0);
      if (isRacing) drawOverlay(frame, state, seat);
    });
    this.bay.bakeAhead(views);
    if (world.players > 1) frame.painter.vector(paintDivide);
    if (isRacing && !this.encore && this.seats.some(({ party }) => !party))
      drawSharedHud(frame, world);
    if (this.prizeGiving) {
      drawPodium(frame, state, partyMiddle(paneOf(0, 1)), this.prizeGiving.ticks);
      const headline = outcomeInWords(outcomeOf(state, leadingPlayer(state)));
      this.prizeGiving.draw(frame, { headline, cakeScale: 0.62 });
    } else if (state.regatta)
      (isRacing ? drawBriefing : drawStandings)(frame.painter, state, state.regatta);
  }

  placement(state: World, { painter, blend, shake }: Frame<World>): Placement {
    const [{ camera }, [boat]] = [this.seats[0], (this.encore ?? state).boats];
    const { x, y } = camera.viewFrom(screenPlace(painter, boat, blend), blend);
    return { x: -x - shake.x, y: -y - shake.y, scale: 1 };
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
    const scene = sceneOf(painter, world, view, blend);
    this.bay.drawBelow(painter, world, view, ticks);
    drawWaterHazards(scene);
    this.fleet.drawWakes(painter, world, view, blend);
    if (comfort.highContrast) drawRims(frame, world, boat, view);
    drawHalo(frame, world, boat);
    drawCourse(painter, world, boat, view, ticks);
    drawShortcut(painter, world, boat, view, ticks);
    drawFloatingHazards(scene);
    drawBuoys(painter, world, boat, view, ticks);
    drawGhost(frame);
    drawRush(painter, world, view, blend);
    this.fleet.drawBoats(painter, world, view, blend);
    drawStartBunting(painter, world, view, ticks);
    painter.faded(comfort.highContrast ? 0.35 : 1, () => drawFogBanks(scene));
    if (fogAt(world, boat) > 0) this.drawNearBoats(frame, world, boat);
    this.flourishes.draw(painter, blend);
    if (lightOf(world).hasLamps) drawLamps(painter, world, boat, view);
    if (!comfort.reducedMotion && !comfort.highContrast)
      this.bay.drawAbove(painter, world, view, ticks);
    drawMistakes(painter, world, blend);
    drawMarkers(frame, world, boat);
    drawGauge(painter, world, boat, blend);
    this.flourishes.drawWord(painter, boat, blend);
  }

  private drawNearBoats({ painter, blend }: Frame<World>, world: World, own: Boat): void {
    for (const boat of world.boats.toSorted((a, b) => a.y - b.y)) {
      const opacity = Math.min(1, (HAILING_RANGE - distance(boat, own)) / 80);
      if (opacity > 0)
        painter.faded(opacity * Math.min(1, fogAt(world, own) * 6), () =>
          this.fleet.drawOne(painter, world, boat, blend),
        );
    }
  }
}

function finishOf(world: World, boat: Boat): Occasion {
  const ticks = boat.finishTicks ?? 0;
  const medal = medalFor(world, ticks);
  const outcome = { ending: 'finished', place: placeOf(world, boat), boats: world.boats.length };
  return {
    headline: `${outcomeInWords({ ...outcome, ...(medal && { medal }) })} · ${formatTime(ticks)}`,
    medal,
  };
}

function paintDivide(context: Context): void {
  const line = `M${SCREEN.width / 2} 0 v${SCREEN.height}`;
  strokePath(context, NAVY, 8, line);
  strokePath(context, BRASS, 3, line);
}

function drawOverlay(frame: Frame<World>, world: World, { camera, party, towedTick }: Seat): void {
  const { pane, seat } = camera;
  const boat = world.boats[seat];
  if (party) party.draw(frame, finishOf(world, boat));
  else if (world.hasTimedOut)
    new Panel(frame.painter, { x: pane.x + partyMiddle(pane), y: 190 }, 1).banner(
      'Out of time',
      0,
      0,
      56,
    );
  else drawHud(frame, world, boat, pane, world.tick - towedTick);
}
