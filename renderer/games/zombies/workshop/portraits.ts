import type { WorkshopGuide } from '#games/workshop';
import { glow, placed, slab } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { PICTURE } from '#stage/view';
import { FIELD } from '../rules/arena';
import type {
  Card,
  Content,
  GameMap,
  NightEvent,
  Survivor,
  Weapon,
  ZombieKind,
} from '../rules/content';
import { paintCard } from '../view/cards/index';
import { paintZombie } from '../view/figures/index';
import { GEAR_RGB, SEAT_COLOURS, WEAPON_ICONS } from '../view/gear-art';
import { rgbOf } from '../view/inking';
import { paintPortrait } from '../view/portraits';
import { paintMap } from '../view/scenery/backdrop';
import { siteSprite } from '../view/sites';

function spotlit(context: Context, rgb: string, scale: number, paint: () => void): void {
  slab(context, '#101b24', [0, 0, PICTURE.width, PICTURE.height]);
  glow(context, rgb, [160, 90, 150, 0.45]);
  placed(context, [160, 90, scale], paint);
}

export const PORTRAITS: WorkshopGuide<Content>['portraits'] = {
  zombies: {
    by: ['look', 'skin', 'eyes'],
    paint: (context, kind: ZombieKind) =>
      spotlit(context, rgbOf(kind.skin), 3.6, () => {
        context.rotate(Math.PI / 2);
        paintZombie(context, { ...kind, radius: 14 });
      }),
  },
  weapons: {
    by: ['look'],
    paint: (context, { look }: Weapon) =>
      spotlit(context, GEAR_RGB[look], 4.4, () => WEAPON_ICONS[look](context)),
  },
  cards: {
    by: ['look'],
    paint: (context, { id, look }: Card) =>
      paintCard(context, [id, look.colour.slice(1), ...look.motifs].join('.'), PICTURE),
  },
  survivors: {
    by: ['look'],
    paint: (context, { look }: Survivor) =>
      spotlit(context, '111,174,106', 1.75, () =>
        placed(context, [0, -9], () => paintPortrait(context, look, SEAT_COLOURS[0])),
      ),
  },
  maps: {
    by: ['theme', 'hazard.kind'],
    paint: (context, map: GameMap) =>
      placed(context, [0, 0, PICTURE.width / FIELD.width], () =>
        paintMap(context, map, [90, 84, 76]),
      ),
  },
  events: {
    by: ['sites.look'],
    paint: (context, { sites }: NightEvent) =>
      spotlit(context, '125,255,200', 2.6, () => stamp(context, siteSprite(sites.look), [0, 0])),
  },
};
