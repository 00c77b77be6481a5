import type { WorkshopGuide } from '#games/workshop';
import { PI } from '#engine/trig';
import { glow, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { PICTURE } from '#stage/view';
import { formUp } from '../rules/formations';
import type { BossRecord, HunterForm, PartRecord } from '../rules/schema/bosses';
import type { EnemyRecord } from '../rules/schema/enemies';
import type { Content, PickupRecord } from '../rules/schema/index';
import type { ModRecord } from '../rules/schema/mods';
import type { SectorRecord, Squad } from '../rules/schema/sectors';
import type { ShipRecord } from '../rules/schema/ships';
import { bossSprite, partSprite } from '../view/art/bosses';
import { rgbOf } from '../view/art/colours';
import { emblemSprite } from '../view/art/emblems';
import { enemySprite } from '../view/art/enemies';
import { hunterSprite } from '../view/art/hunters';
import { pickupSprite } from '../view/art/pickups';
import { shipSprite } from '../view/art/ships';
import { paintSpace } from '../view/pictures/parts';

function paintVoid(context: Context, colour: string): void {
  slab(context, '#0a0724', [0, 0, PICTURE.width, PICTURE.height]);
  glow(context, rgbOf(colour), [160, 90, 160, 0.3]);
}

function paintAlone(context: Context, colour: string, sprite: Sprite, radians = 0): void {
  paintVoid(context, colour);
  stamp(context, sprite, [160, 90, 200 / Math.max(sprite.width, sprite.height), radians]);
}

export const PORTRAITS: WorkshopGuide<Content>['portraits'] = {
  ships: {
    by: ['look'],
    paint: (context, ship: ShipRecord) =>
      paintAlone(context, ship.look.thrust, shipSprite(ship), -0.4),
  },
  mods: {
    by: ['look'],
    paint: (context, mod: ModRecord) => paintAlone(context, mod.look.colour, emblemSprite(mod, 4)),
  },
  enemies: {
    by: ['look'],
    paint: (context, enemy: EnemyRecord) =>
      paintAlone(context, enemy.look.colour, enemySprite({ ...enemy, radius: 24 }), PI / 2),
  },
  bosses: {
    by: ['look'],
    paint: (context, boss: BossRecord) =>
      paintAlone(context, boss.look.colour, bossSprite(boss), PI / 2),
  },
  'bosses.parts': {
    by: ['art'],
    paint: (context, part: PartRecord, { bosses: [boss] }) =>
      paintAlone(context, boss.look.colour, partSprite(boss, part), PI / 2),
  },
  'hunters.forms': {
    by: ['art'],
    paint(context, form: HunterForm, content) {
      const alone = { ...content, hunters: { ...content.hunters, forms: [form] } };
      paintAlone(context, '#ff3c5a', hunterSprite(alone, 1), PI / 2);
    },
  },
  'pickups.kinds': {
    by: ['look'],
    paint: (context, { look }: PickupRecord) =>
      paintAlone(context, look.colour, pickupSprite(look.art, look.colour)),
  },
  sectors: {
    by: ['look.landmark', 'look.colour'],
    paint: (context, { look }: SectorRecord) =>
      paintSpace(context, { scene: 1, look }, PICTURE, [480, 270, 1.25]),
  },
  'sectors.waves.squads': {
    by: ['shape'],
    paint(context, { shape }: Squad, { enemies: [enemy] }) {
      const small = { ...enemy, radius: 14 };
      const { middle, places } = formUp(
        small,
        { shape, size: shape === 'column' ? 5 : 8, lane: 0.5 },
        'top',
      );
      const depth = Math.max(...places.map(({ behind }) => behind));
      const scale = shape === 'gate' ? 0.42 : 0.72;
      paintVoid(context, enemy.look.colour);
      for (const { along, behind } of places) {
        const [x, y] = [160 + (along - middle) * scale, 90 + (depth / 2 - behind) * scale];
        stamp(context, enemySprite(small), [x, y, scale * 1.2, PI / 2]);
      }
    },
  },
};
