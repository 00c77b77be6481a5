import type { PaintJob } from '#engine/paint-jobs';
import { paintOf } from '#engine/paint-jobs';
import { TAU } from '#engine/trig';
import { glowSprite, paintGlow } from '#stage/particles';
import { fillWith, strokeWith } from '#stage/shapes';
import type { Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { resized } from '#stage/sprite-making';
import { PAINTS } from '../content/paints';
import type { Breed, Content, Family, Power } from '../rules/content';
import type { CannonArt, CreatureArt, FamilySign, PowerSign } from '../rules/schema/looks';
import type { BombKind, World } from '../rules/world';
import { BOSSES } from './art/bosses';
import { CREATURES } from './art/creatures';
import { PARTS } from './art/parts';
import * as props from './art/props';
import { RECRUITS } from './art/recruits';
import * as colours from './colours';
import type { Pixels } from './pixels';
import { phosphor, tint } from './pixels';

const ART: Record<CreatureArt, Pixels[] | (() => Pixels[])> = {
  ...CREATURES,
  ...RECRUITS,
  ...BOSSES,
  ...PARTS,
};

/** A picture's two frames. */
export const pixelsOf = memoise((art: CreatureArt): Pixels[] => {
  const frames = ART[art];
  return typeof frames === 'function' ? frames() : frames;
});

const framesOf = memoise((art: CreatureArt) =>
  memoise((body: string) =>
    memoise((accent: string) =>
      memoise((width: number) =>
        pixelsOf(art).map((pixels) => {
          const sprite = phosphor(pixels, tint(body, colours.rgbOf(accent)));
          return width === pixels[0].length ? sprite : resized(sprite, width / pixels[0].length);
        }),
      ),
    ),
  ),
);

/** A breed's picture, as wide as its box, in its own colour or another. */
export function portraitOf(
  { look, width }: Breed,
  frame = 0,
  rgb = colours.rgbOf(look.body),
): Sprite {
  return framesOf(look.art)(rgb)(look.accent)(width)[frame];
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

export const cannonSprites = memoise((art: CannonArt) =>
  colours.PLAYER_TINTS.map((colour) => phosphor(props.CANNONS[art], colour)),
);

/** A paint's trim takes the lit and the shaded edges, as well as the cockpit. */
export const paintedCannon = memoise((art: CannonArt) =>
  memoise(({ body, trim }: PaintJob) => {
    const edged = props.CANNONS[art].map((row) => row.replace(/[+-]/g, 'x'));
    return phosphor(edged, tint(colours.rgbOf(body), colours.rgbOf(trim)));
  }),
);

/** Partners must be told apart, so each keeps their seat's colour and paints only the cockpit. */
const partnersCannons = memoise((art: CannonArt) =>
  memoise(({ trim }: PaintJob) =>
    colours.PLAYER_TINTS.map(({ body }) =>
      phosphor(props.CANNONS[art], tint(body, colours.rgbOf(trim))),
    ),
  ),
);

export function cannonSprite(world: World, player: number): Sprite {
  const [job, art] = [paintOf(PAINTS, world, player), world.field.cannonArt];
  if (!job) return cannonSprites(art)[player];
  return world.cannons.length > 1 ? partnersCannons(art)(job)[player] : paintedCannon(art)(job);
}

export const jammedSprite = memoise((art: CannonArt) =>
  phosphor(props.CANNONS[art], tint(colours.RED, colours.GOLD)),
);

/** A bomb is small and deadly, so it sits in a far wider halo than its own pixels would give. */
export const bombFrames = memoise((look: Content['bombs']['look']) =>
  memoise((kind: BombKind) => {
    const slim = look === 'slim' ? props.SLIM_BOMBS[kind] : undefined;
    const frames = slim ?? props.BOMBS[kind];
    return frames.map((pixels) => haloed(pixels, colours.BOMB_COLOURS[kind], slim ? 9 : 11));
  }),
);

const capsules = memoise((sign: PowerSign) =>
  memoise((colour: string) =>
    haloed(props.capsule(props.POWER_SIGNS[sign]), colours.rgbOf(colour), 17),
  ),
);
export function pickupSprite({ sign, colour }: Power): Sprite {
  return capsules(sign)(colour);
}

export const powerSign = memoise((sign: PowerSign) =>
  phosphor(props.POWER_SIGNS[sign], tint(colours.WHITE), 0.5),
);

const familySigns = memoise((sign: FamilySign) =>
  memoise((colour: string) => phosphor(props.FAMILY_SIGNS[sign], tint(colours.rgbOf(colour)), 0.7)),
);
export function familySign({ sign, colour }: Family): Sprite {
  return familySigns(sign)(colour);
}

export const SAUCER_FRAMES = props.SAUCER.map((pixels) =>
  phosphor(pixels, tint(colours.RED, colours.GOLD)),
);
export const SMALL_GOLDEN_FRAMES = props.SAUCER.map((pixels) =>
  phosphor(pixels, tint(colours.GOLD, colours.WHITE), 1),
);
export const GOLDEN_FRAMES = SMALL_GOLDEN_FRAMES.map((sprite) => resized(sprite, 2));
export const FLAME_FRAMES = props.FLAME.map((pixels) =>
  phosphor(pixels, tint(colours.BOMB_COLOURS.ember), 1),
);
export const WRECK_SPRITE = phosphor(props.WRECK, tint('190,96,64'), 0.5);
export const HOT_MUZZLE = glowSprite(9, '255,90,40');
export const ALERT_SPRITE = phosphor(props.ALERT, tint(colours.RED), 1);
export const CHEVRON_SPRITE = phosphor(props.CHEVRON, tint(colours.WHITE), 0.8);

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
