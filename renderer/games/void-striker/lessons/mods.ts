import { place } from '#engine/body';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import type { Painter } from '#stage/painter';
import { INK } from '#stage/xray';
import { ARCADE } from '../content/modes';
import { powerOf, traitsOf } from '../rules/build';
import buildSource from '../rules/build.ts?traitsOf,powerOf&source';
import volleySource from '../rules/bullets.ts?fireVolley&source';
import { byId, placeOf } from '../rules/schema/index';
import { BUTTON, FIELD } from '../rules/world';
import { Sandbox } from '../view/sandbox';
import { darken, drawSky } from '../view/sky/sky';
import { caption } from './lettering';

const SHOWN = ['slugs', 'overclock', 'fan', 'drones', 'arc'] as const;
type ControlId = (typeof SHOWN)[number];

const POWER = byId(ARCADE.mods, 'slugs').boosts[0].amount;
const PICKS = 3;
const TARGET_HEALTH = 1e6;
const MEASURED_TICKS = 180;
const TARGETS = [-130, -65, 0, 65, 130];

class TestBench implements Scene<ControlId> {
  private readonly sandbox = new Sandbox();
  /** The damage done in each of the last ticks. */
  private readonly dealt: number[] = [];

  constructor() {
    place(this.sandbox.ship, 270, 300);
    for (const offset of TARGETS) this.sandbox.addTarget('bulwark', 560, 300 + offset);
  }

  tick({ values }: Reader<ControlId>): void {
    const { world, ship } = this.sandbox;
    ship.build = SHOWN.filter((id) => values[id] > 0).map((id) => {
      const mod = placeOf(world.content.mods, id);
      const charge = ship.build.find((fitting) => fitting.mod === mod)?.charge ?? 0;
      return { mod, level: values[id], charge };
    });
    ship.traits = traitsOf(world.content, ship.build);
    for (const target of world.enemies) target.health = TARGET_HEALTH;
    this.sandbox.step({ buttons: BUTTON.fire });
    this.dealt.push(world.enemies.reduce((sum, { health }) => sum + TARGET_HEALTH - health, 0));
    if (this.dealt.length > MEASURED_TICKS) this.dealt.shift();
  }

  draw(painter: Painter, blend: number): void {
    const { world } = this.sandbox;
    drawSky(painter, { scene: 1 }, world.tick);
    darken(painter, 0.6);
    this.sandbox.draw(painter, blend);
    const { power, rate, bullets, gain } = this.sums;
    const sum = `power ${power.toFixed(2)} × rate ${rate.toFixed(2)} × bullets ${bullets}/${ARCADE.volley.bullets} = ${gain.toFixed(2)}`;
    caption(painter, sum, { x: FIELD.width / 2, y: 50 }, INK.motion);
  }

  goalsMet({ values }: Reader<ControlId>): Record<string, boolean> {
    const picks = SHOWN.reduce((sum, id) => sum + values[id], 0);
    return {
      mixed: picks <= PICKS && this.sums.gain > 1 + PICKS * POWER + 0.01,
      emergent: values.drones > 0 && values.arc > 0,
    };
  }

  private get sums(): Record<'power' | 'rate' | 'bullets' | 'gain', number> {
    const { ship } = this.sandbox;
    const bullets = ARCADE.volley.bullets + ship.traits.bullets;
    const [power, rate] = [powerOf(ship), 1 + ship.traits.rate];
    return { power, rate, bullets, gain: (power * rate * bullets) / ARCADE.volley.bullets };
  }

  readout(): string {
    const total = this.dealt.reduce((sum, damage) => sum + damage, 0);
    return `Damage a second, as measured on the targets: ${((total * TICKS_PER_SECOND) / Math.max(1, this.dealt.length)).toFixed(0)}`;
  }
}

function levelSlider(id: ControlId): Lesson['controls'][string] {
  const { name, levels } = byId(ARCADE.mods, id);
  return {
    label: name,
    kind: 'slider',
    min: 0,
    max: levels,
    step: 1,
    initial: Number(id === 'slugs'),
  };
}

export const mods: Lesson<ControlId> = {
  paragraphs: [
    `There are ${ARCADE.mods.length} mods, and no code for any pair of them. A mod may bring a weapon of its own, and it adds numbers to the ship’s **traits**, such as power and rate. \`traitsOf\` does that with a loop and a plus sign.`,
    `Within one trait, mods **add**. Each level of Heavy Slugs adds ${POWER} to power, so the first takes it from 1 to ${1 + POWER}, but the third only from ${1 + 2 * POWER} to ${1 + 3 * POWER}. The same step is worth less each time.`,
    'Different traits **multiply**, because the damage done in a second is the damage of a bullet, times the bullets in a volley, times the volleys in a second. That is why a mixed build beats a tall one.',
    'Every bullet is made by one function, which reads those traits. So a drone’s shots carry your lightning, though nobody wrote “drones with lightning”. A few simple rules that meet in ways that nobody listed are called **emergent**.',
  ],
  tryThis:
    'You have three picks. Put them all into Heavy Slugs and read the damage. Now spend one each on Slugs, Overclock and Wide Fan. Can you find three that do better still?',
  goals: {
    mixed: `With ${PICKS} picks, make a greater sum than ${PICKS} of Heavy Slugs do`,
    emergent: 'Give a drone lightning',
  },
  size: FIELD,
  controls: Object.fromEntries(
    SHOWN.map((id) => [id, levelSlider(id)]),
  ) as Lesson<ControlId>['controls'],
  createScene: () => new TestBench(),
  sources: [buildSource, volleySource],
};
