import type { WorkshopGuide } from '#games/workshop';
import { glow, oval, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { PICTURE } from '#stage/view';
import type { Breed, Content, Entrance, Family, Formation, Power, Zone } from '../rules/content';
import { alongCurve } from '../rules/entrances';
import { GREEN, rgbOf } from '../view/colours';
import { hullSprite } from '../view/giants';
import { paintGroundLine } from '../view/moonscape';
import { SKY_PAINTERS } from '../view/skies/index';
import { familySign, pickupSprite, portraitOf } from '../view/sprites';

const GROUND = 170;
const PATH_DOTS = 40;

function paintDark(context: Context, colour = '#5a4fd0'): void {
  slab(context, '#0b0a22', [0, 0, PICTURE.width, PICTURE.height]);
  glow(context, rgbOf(colour), [160, 90, 160, 0.28]);
}

function paintAlone(context: Context, colour: string, sprite: Sprite, scale: number): void {
  paintDark(context, colour);
  stamp(context, sprite, [160, 90, scale]);
}

function paintBreed(context: Context, breed: Breed, [x, y, width]: number[]): void {
  const scale = width / (breed.giant?.span ?? breed.width);
  if (breed.giant) stamp(context, hullSprite(breed.giant), [x, y, scale]);
  stamp(context, portraitOf(breed), [x, y, scale]);
}

export const PORTRAITS: WorkshopGuide<Content>['portraits'] = {
  breeds: {
    by: ['look', 'giant.hull', 'giant.colour'],
    paint(context, breed: Breed) {
      paintDark(context, breed.look.body);
      paintBreed(context, breed, [160, 90, breed.giant ? 280 : breed.boss ? 190 : 110]);
    },
  },
  powers: {
    by: ['sign', 'colour'],
    paint: (context, power: Power) => paintAlone(context, power.colour, pickupSprite(power), 7),
  },
  families: {
    by: ['sign', 'colour'],
    paint: (context, family: Family) => paintAlone(context, family.colour, familySign(family), 12),
  },
  zones: {
    by: ['sky'],
    paint(context, { sky }: Zone) {
      SKY_PAINTERS[sky](context, PICTURE, GROUND);
      paintGroundLine(context, PICTURE.width, GROUND, GREEN);
    },
  },
  formations: {
    by: ['rows'],
    paint(context, { rows }: Formation, { breeds }) {
      const pitch = Math.min(300 / rows[0].length, 160 / rows.length, 40);
      paintDark(context);
      rows.forEach((letters, row) =>
        letters.split('').forEach((letter, column) => {
          const breed = breeds.find((each) => each.letter === letter);
          const x = 160 + (column - (letters.length - 1) / 2) * pitch;
          const y = 90 + (row - (rows.length - 1) / 2) * pitch;
          if (breed)
            paintBreed(context, breed, [x, y, breed.giant ? 260 : (pitch * breed.width) / 19]);
        }),
      );
    },
  },
  entrances: {
    by: ['path', 'keepsLane'],
    paint(context, { path, keepsLane }: Entrance, { breeds: [breed] }) {
      const home = { x: 160, y: 60 };
      const bends = path.map(({ x, y }) => ({
        x: 160 + (keepsLane ? x : x - 0.5) * 200,
        y: 36 + y * 130,
      }));
      paintDark(context);
      for (let dot = 0; dot < PATH_DOTS; dot++) {
        const { x, y } = alongCurve([...bends, home], dot / PATH_DOTS);
        oval(context, `rgb(${GREEN})`, [x, y, 3.5]);
      }
      paintBreed(context, breed, [home.x, home.y, 40]);
    },
  },
};
