import { TAU } from '#engine/trig';
import { glowSprite, paintGlow } from '#stage/particles';
import { fillWith, strokeWith } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import type { BreedId } from '../rules/breeds';
import type { FieldId } from '../rules/fields';
import type { BombKind, Power } from '../rules/world';
import { BOSSES } from './art/bosses';
import { CREATURES } from './art/creatures';
import { ALERT, BOMBS, CANNONS, capsule, POWER_SIGNS, SAUCER, WRECK } from './art/props';
import * as colours from './colours';
import type { Pixels } from './pixels';
import { phosphor, tint } from './pixels';

export const ART: Record<BreedId, Pixels[]> = { ...CREATURES, ...BOSSES };

/** A breed's two frames, in any colour. */
export const creatureFrames = memoise((breed: BreedId) =>
  memoise((rgb: string) =>
    ART[breed].map((pixels) => phosphor(pixels, tint(rgb, colours.BREED_TINTS[breed].accent))),
  ),
);

export function portraitOf(breed: BreedId, frame = 0): Sprite {
  return creatureFrames(breed)(colours.BREED_TINTS[breed].body)[frame];
}

function haloed(pixels: Pixels, rgb: string, radius: number): Sprite {
  const core = phosphor(pixels, tint(rgb), 1);
  return {
    width: pixels[0].length + 2 * radius,
    height: pixels.length + 2 * radius,
    paint(context, scale) {
      paintGlow(context, radius, rgb, 0.7);
      core.paint(context, scale, 0);
    },
  };
}

export const cannonSprites = memoise((field: FieldId) =>
  colours.PLAYER_TINTS.map((colour) => phosphor(CANNONS[field], colour)),
);

export const jammedSprite = memoise((field: FieldId) =>
  phosphor(CANNONS[field], tint(colours.RED, colours.GOLD)),
);

/** A bomb is tiny and deadly, so it sits in a far wider halo than its own pixels would give. */
export const bombFrames = memoise((kind: BombKind) =>
  BOMBS[kind].map((pixels) => haloed(pixels, colours.BOMB_COLOURS[kind], 9)),
);

export const pickupSprite = memoise((power: Power) =>
  haloed(capsule(POWER_SIGNS[power]), colours.POWER_COLOURS[power], 17),
);

export const SAUCER_FRAMES = SAUCER.map((pixels) =>
  phosphor(pixels, tint(colours.RED, colours.GOLD)),
);
export const WRECK_SPRITE = phosphor(WRECK, tint('190,96,64'), 0.5);
export const HOT_MUZZLE = glowSprite(9, '255,90,40');
export const ALERT_SPRITE = phosphor(ALERT, tint(colours.RED), 1);

const TAIL_PIXELS = 14;

/** A white-hot shot, and the fading streak that it leaves on the phosphor. */
export const shotSprite = memoise((rgb: string) =>
  memoise((width: number) =>
    memoise((height: number): Sprite => ({
      width: width + 12,
      height: height + 2 * TAIL_PIXELS,
      paint(context) {
        paintGlow(context, width / 2 + 6, rgb, 0.6);
        for (let behind = 0; behind < TAIL_PIXELS; behind++) {
          const thickness = behind < 4 ? width : Math.max(width - 2, 1);
          context.fillStyle = `rgba(${rgb},${0.8 * (1 - behind / TAIL_PIXELS) ** 2})`;
          context.fillRect(-thickness / 2, height / 2 + behind, thickness, 1);
        }
        context.fillStyle = '#fff';
        context.fillRect(-width / 2, -height / 2, width, height);
      },
    })),
  ),
);

export const BARRIER_SPRITE: Sprite = {
  width: 32,
  height: 32,
  paint(context) {
    const skin = context.createRadialGradient(0, 0, 6, 0, 0, 13);
    skin.addColorStop(0, `rgba(${colours.CYAN},0)`);
    skin.addColorStop(1, `rgba(${colours.CYAN},0.55)`);
    context.arc(0, 0, 13, 0, TAU);
    fillWith(context, skin);
    strokeWith(context, '#d8fbff', 0.7);
  },
};
