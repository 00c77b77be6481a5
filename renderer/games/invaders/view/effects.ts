import type { Point } from '#engine/geometry';
import { TAU } from '#engine/trig';
import type { Lifetime } from '#stage/fleeting';
import { fadeOut, Fleeting } from '#stage/fleeting';
import { fillBox } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { ring } from '#stage/shapes';
import type { Breed } from '../rules/content';
import type { Event } from '../rules/events';
import { recordOf } from '../rules/lookups';
import type { World } from '../rules/world';
import {
  colourOf,
  CYAN,
  GOLD,
  GREEN,
  MIST,
  ORANGE,
  PLAYER_TINTS,
  RED,
  rgbOf,
  WHITE,
} from './colours';
import { hullSprite } from './giants';
import { Notes } from './notes';
import { Sparks } from './sparks';

const UP = -TAU / 4;
const RING_TICKS = 30;
const PILLAR_TICKS = 20;
const WRECK_TICKS = 105;
/** Armour shows white for this long after a hit, and then not again until it has had a rest. */
const STRUCK_TICKS = 3;
const STRUCK_REST_TICKS = 21;
/** Kills of lesser breeds are too many to announce. */
const NOTED_POINTS = 150;

/** The small events, each of which is only a puff of chips. */
const SPRAYS: Partial<Record<Event['type'], [rgb: string, count: number, radians?: number]>> = {
  bombStopped: [GOLD, 8],
  bombLanded: [ORANGE, 6, UP],
  bombBounced: [ORANGE, 3, UP],
  shellBurst: [RED, 8],
  shieldChipped: [GREEN, 7],
  shotMissed: [MIST, 2, -UP],
  shotGlanced: [MIST, 3, -UP],
  shotReflected: [WHITE, 6, -UP],
  mirrorStruck: [CYAN, 5],
  invaderDodged: [MIST, 4],
  gateHit: [GREEN, 8, -UP],
};

type Of<Type> = Extract<Event, { type: Type }>;
type Ring = Point & { rgb: string; reach: number };
type Pillar = Point & { rgb: string; width: number };
type Wreck = Point & { giant: NonNullable<Breed['giant']> };

/** Sparks, shock rings, pillars of fire and floating notes. None of it is known to the rules. */
export class Effects {
  /** The ids of the invaders that have just been hit. */
  readonly struck = new Set<number>();
  private readonly sparks = new Sparks();
  private readonly hits = new Fleeting<{ id: number }>();
  private readonly notes = new Notes();
  private readonly rings = new Fleeting<Ring>(8);
  private readonly pillars = new Fleeting<Pillar>();
  private readonly wrecks = new Fleeting<Wreck>();

  react(event: Event, world: World): void {
    const { content, field } = world;
    const centre = { x: field.width / 2, y: field.height * 0.62 };
    const note = (text: string, { x, y }: Point, rgb: string, size = 1): void =>
      this.notes.post({ text, x, y, rgb, size }, field.width);
    switch (event.type) {
      case 'shotFired':
        return this.sparks.glint(event, PLAYER_TINTS[event.player].body, 5);
      case 'armourHit':
        if (!this.hits.live.some(({ id }) => id === event.id))
          this.hits.add({ id: event.id }, STRUCK_REST_TICKS);
        return this.sparks.spray(event, event.isGuarded ? GOLD : WHITE, 5, -UP);
      case 'invaderDestroyed': {
        const breed = recordOf(content.breeds, event.breed);
        if (breed.points >= NOTED_POINTS) note(`${event.points}`, event, WHITE);
        return this.showKill(event, breed);
      }
      case 'saucerDestroyed':
        note(`${event.points}`, event, GOLD);
        return this.sparks.pop(event, RED);
      case 'cannonDestroyed':
        return this.blowUp(event, PLAYER_TINTS[event.player].body, 50);
      case 'phaseBegan':
      case 'bonusRoundBegan':
        return this.blowUp(event, GOLD, 90);
      case 'exploded':
        return this.ring(event, ORANGE, event.radius + 6);
      case 'barrierBroke':
        return this.ring(event, CYAN, 36);
      case 'pickupTaken':
      case 'setCompleted': {
        const { name, colour, effect } = recordOf(content.powers, event.power);
        note(name, above(world, event), rgbOf(colour));
        return this.ring(event, rgbOf(colour), effect.kind === 'nova' ? 330 : 30);
      }
      case 'setBroken':
        return note('Set broken', above(world, event), MIST);
      case 'bonusEarned':
        return note(`${event.reason} ${event.points}`, event, GOLD);
      case 'gunVented':
        this.sparks.spray(event, WHITE, 18, UP);
        return this.pillars.add(
          { x: event.x, y: event.y, width: event.width, rgb: PLAYER_TINTS[event.player].body },
          PILLAR_TICKS,
        );
      case 'gunJammed':
        this.sparks.spray(event, WHITE, 14, UP);
        return note('Jammed', above(world, event), RED);
      case 'feverBegan':
        return note(event.isPerfect ? 'Perfect fever!' : 'Fever!', centre, GOLD, 3);
      case 'lifeGained':
        return note('Extra life', { x: centre.x, y: field.shieldTop - 8 }, GREEN);
      case 'zoneEntered':
        return this.clear();
      default: {
        const spray = SPRAYS[event.type];
        if (spray && 'x' in event) this.sparks.spray(event, ...spray);
      }
    }
  }

  step({ cannons, tick }: World): void {
    for (const { x, y, width, isJammed } of cannons) {
      if (isJammed && tick % 6 === 0) this.sparks.spray({ x: x + width / 2, y }, MIST, 1, UP);
    }
    for (const { x, y, giant, age } of this.wrecks.live) {
      const at = {
        x: x + Math.sin(age * 1.37) * giant.span * 0.45,
        y: y + sunk(age) - 24 + Math.sin(age) * 12,
      };
      if (age % 7 === 0) this.sparks.blowUp(at, rgbOf(giant.colour), 24);
    }
    this.struck.clear();
    for (const { id, age } of this.hits.live) if (age < STRUCK_TICKS) this.struck.add(id);
    for (const each of this.all()) each.step();
  }

  clear(): void {
    this.struck.clear();
    for (const each of this.all()) each.clear();
  }

  draw(painter: Painter, blend: number, { field }: World, isCalm: boolean): void {
    for (const wreck of this.wrecks.live)
      painter.faded(fadeOut(wreck, 50), () =>
        painter.blit(hullSprite(wreck.giant), wreck.x, wreck.y + sunk(wreck.age + blend)),
      );
    painter.glowing(() => {
      this.sparks.draw(painter, blend);
      for (const pillar of this.pillars.live) drawPillar(painter, pillar, field.ceiling, isCalm);
      if (!isCalm) for (const each of this.rings.live) drawRing(painter, each, blend);
    });
    this.notes.draw(painter, isCalm);
  }

  private all(): { step(): void; clear(): void }[] {
    return [this.sparks, this.hits, this.notes, this.rings, this.pillars, this.wrecks];
  }

  private showKill(kill: Of<'invaderDestroyed'>, breed: Breed): void {
    const rgb = colourOf(breed, kill.y);
    if (breed.giant) this.wrecks.add({ x: kill.x, y: kill.y, giant: breed.giant }, WRECK_TICKS);
    if (breed.boss && kill.by !== 'collapse')
      this.blowUp(kill, rgb, Math.min(130, breed.width * 3));
    else this.sparks.pop(kill, rgb);
  }

  private blowUp(at: Point, rgb: string, reach: number): void {
    this.sparks.blowUp(at, rgb, reach);
    this.ring(at, rgb, reach);
  }

  private ring({ x, y }: Point, rgb: string, reach: number): void {
    this.rings.add({ x, y, rgb, reach }, RING_TICKS);
  }
}

/** Just over a player's cannon. */
function above({ cannons }: World, { player }: { player: number }): Point {
  const { x, y, width, height } = cannons[player];
  return { x: x + width / 2, y: y + height / 2 - 18 };
}

/** How far a destroyed giant has fallen. */
function sunk(age: number): number {
  return age * age * 0.004;
}

function drawPillar(
  painter: Painter,
  pillar: Pillar & Lifetime,
  top: number,
  isCalm: boolean,
): void {
  const left = 1 - pillar.age / pillar.ticks;
  for (const [share, rgb, opacity] of [
    [1.2, pillar.rgb, 0.3],
    [left, pillar.rgb, 0.6],
    [left * left * 0.7, WHITE, 1],
  ] as const) {
    const width = pillar.width * share;
    const ink = `rgba(${rgb},${opacity * left * (isCalm ? 0.4 : 1)})`;
    fillBox(painter, { x: pillar.x - width / 2, y: top, width, height: pillar.y - top }, ink);
  }
}

function drawRing(
  painter: Painter,
  { x, y, rgb, reach, age, ticks }: Ring & Lifetime,
  blend: number,
): void {
  const left = Math.max(0, 1 - (age + blend) / ticks);
  painter.vector((context) =>
    ring(context, `rgba(${rgb},${left})`, 0.5 + 2.5 * left, [x, y, reach * (1 - left * left)]),
  );
}
