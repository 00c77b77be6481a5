// The pictures on the editor's tools and choices, all from the game's own art.
import { PI } from '#engine/trig';
import { paintArrow } from '#stage/editor-marks';
import { glow, line, oval, ring } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite, stamp } from '#stage/sprite-making';
import { PICTURE } from '#stage/view';
import { ARCADE } from '../content/modes';
import { formUp } from '../rules/formations';
import { byId } from '../rules/schema/index';
import type { Force, Squad } from '../rules/schema/sectors';
import { FIELD } from '../rules/world';
import { bossSprite } from '../view/art/bosses';
import { enemySprite } from '../view/art/enemies';
import { hulkSprite, wellSprite } from '../view/art/hulks';
import { hunterSprite } from '../view/art/hunters';
import { pickupSprite } from '../view/art/pickups';
import { rockSprite } from '../view/art/rocks';
import { paintSpace } from '../view/pictures/parts';

/** Facing the ship, in a square that leaves out most of its halo. */
function portrait(art: Sprite, radius: number): Sprite {
  return sprite(radius * 3, radius * 3, (context) => stamp(context, art, [0, 0, 1, PI]));
}

export const enemyPicture = memoise((id: string) => {
  const enemy = byId(ARCADE.enemies, id);
  return portrait(enemySprite(enemy), Math.max(12, enemy.radius) * 1.2);
});

export const bossPicture = memoise((id: string) => {
  const boss = byId(ARCADE.bosses, id);
  return portrait(bossSprite(boss), boss.radius * 1.1);
});

export const rockArt = (size: number): Sprite =>
  rockSprite(size - 1, ARCADE.asteroids.sizes[size - 1].radius);
export const rockPicture = memoise((size: number) => portrait(rockArt(size), 26));

export function pickupArt(id: string): Sprite {
  const { art, colour } = byId(ARCADE.pickups.kinds, id).look;
  return pickupSprite(art, colour);
}

export const HUNTER_PICTURE = portrait(hunterSprite(ARCADE, 1), ARCADE.hunters.radius);

export const NONE_PICTURE = sprite(60, 60, (context) => {
  ring(context, '#7f8cb8', 3, [0, 0, 16]);
  line(context, '#7f8cb8', 3, [-11, 11, 11, -11]);
});

export const skyPicture = memoise((id: string) =>
  sprite(PICTURE.height, PICTURE.height, (context) => {
    context.translate(-PICTURE.width / 2, -PICTURE.height / 2);
    paintSpace(
      context,
      { scene: 0, look: byId(ARCADE.sectors, id).look },
      PICTURE,
      [480, 270, 1.4],
    );
  }),
);

const SHAPE_SIZES: Partial<Record<Squad['shape'], number>> = {
  ring: 9,
  gate: 4,
  cloud: 22,
  curtain: 50,
};

export const shapePicture = memoise((shape: Squad['shape']) =>
  sprite(60, 60, (context) => {
    const size = SHAPE_SIZES[shape] ?? 5;
    const { places } = formUp(ARCADE.enemies[0], { shape, size, lane: 0.5 }, 'top');
    const depth = Math.max(...places.map(({ behind }) => behind));
    const dots = places.map(({ along, behind }) => [behind - depth / 2, along - FIELD.width / 2]);
    // A curtain is too wide to show whole.
    const shown = shape === 'curtain' ? dots.filter(([, y]) => Math.abs(y) < 130) : dots;
    const scale = 23 / Math.max(...shown.flat().map(Math.abs));
    for (const [x, y] of shown)
      oval(context, '#ff6cc0', [x * scale, y * scale, size > 9 ? 2.8 : 4]);
  }),
);

const HAZARD_PAINTERS: Record<Force['kind'], Sprite['paint']> = {
  comets(context) {
    line(context, 'rgba(150,220,255,0.35)', 12, [24, -24, -12, 12]);
    glow(context, '150,220,255', [-12, 12, 18]);
    oval(context, '#ffffff', [-12, 12, 6]);
  },
  flares(context) {
    line(context, 'rgba(255,110,30,0.5)', 26, [-16, 0, 16, 0]);
    line(context, '#ffb450', 13, [-20, 0, 20, 0]);
    line(context, '#fff6d8', 5, [-22, 0, 22, 0]);
  },
  showers(context) {
    for (const x of [-20, 0, 20]) stamp(context, rockArt(2), [x, x * 0.6, 0.55, x]);
  },
  hulks: (context) => stamp(context, hulkSprite(46), [0, 0, 0.5]),
  gales(context) {
    for (const y of [-15, 0, 15])
      paintArrow(context, '#8cb4ff', 3, { x: y ? -22 : -14, y }, { x: y ? 12 : 24, y });
  },
  spores: (context) => stamp(context, enemySprite(byId(ARCADE.enemies, 'pod')), [0, 0, 1.1]),
  well: (context) => stamp(context, wellSprite(24), [0, 0, 0.5]),
};

export const hazardPicture = memoise((kind: Force['kind']) =>
  sprite(60, 60, HAZARD_PAINTERS[kind]),
);
