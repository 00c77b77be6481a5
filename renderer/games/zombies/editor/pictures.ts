// The editor's buttons, painted with the game's own art.
import { seedRandom } from '#engine/random';
import { FONTS } from '#stage/fonts';
import { cssFont } from '#stage/painter';
import { line, oval, placed, ring, rimmedText, slab } from '#stage/shapes';
import type { Context, Sprite } from '#stage/sprite';
import { memoise } from '#stage/sprite';
import { sprite, stamp } from '#stage/sprite-making';
import { SURVIVAL } from '../content/survival';
import { arenaOf, TILE } from '../rules/arena';
import type { Hazard } from '../rules/content';
import { recordOf } from '../rules/content';
import type { ThemeLook } from '../rules/knobs/looks';
import { paintZombie } from '../view/figures/index';
import { crateSprite } from '../view/gear-art';
import { inked, OUTLINE } from '../view/inking';
import { THEMES } from '../view/scenery/backdrop';
import { paintHazard } from '../view/scenery/hazards';
import type { Easel } from '../view/scenery/theme';
import { paintGate, paintWalls } from '../view/scenery/walls';
import { siteSprite } from '../view/sites';
import { coatOf, paintSurvivor } from '../view/survivor-art';

const GROUNDS: Record<ThemeLook, string> = {
  cemetery: '#5a6c48',
  mall: '#b9a9b8',
  railyard: '#857868',
  outpost: '#c9d8e4',
};

/** A little map, of which a square of `side` in the middle is shown. */
function sample(plan: string, side: number, paint: (easel: Easel) => void): Sprite {
  return sprite(side, side, (context) => {
    const arena = arenaOf({ plan });
    context.translate(-arena.width / 2, -arena.height / 2);
    paint({ context, arena, random: seedRandom(5) });
  });
}

export const themePictures = memoise((look: ThemeLook) => {
  const theme = THEMES[look];
  const prop = (mark: keyof typeof theme.props, across: number, down: number): Sprite => {
    const [width, height] = [across * TILE, down * TILE];
    const plan = Array.from({ length: down }, () => mark.repeat(across)).join(' ');
    return sample(plan, Math.max(width, height) * 1.05 + 12, (easel) =>
      theme.props[mark](easel, { x: 0, y: 0, width, height }),
    );
  };
  const landmark = prop('L', 3, 3);
  return {
    theme: sprite(64, 64, (context) => {
      slab(context, GROUNDS[look], [-31, -31, 62, 62, 8]);
      stamp(context, landmark, [0, 0, 0.4]);
    }),
    wall: sample('.... .##. .#.. ....', 90, (easel) => paintWalls(easel, theme)),
    gate: sample('#EE# ....', 132, (easel) => {
      slab(easel.context, GROUNDS[look], [14, 0, 132, 92, 6]);
      paintWalls(easel, theme);
      paintGate(easel, easel.arena.gates[0], theme);
      placed(easel.context, [80, 52, 2, Math.PI / 2], () =>
        paintZombie(easel.context, SURVIVAL.zombies[0]),
      );
    }),
    small: prop('o', 1, 1),
    long: prop('s', 2, 1),
    large: prop('t', 2, 2),
    landmark,
    lamp: sample('*', 44, (easel) => theme.paintLamp(easel, { x: TILE / 2, y: TILE / 2 })),
  };
});

export const hazardPicture = memoise((kind: Hazard['kind']) =>
  sample(kind === 'train' ? '~~ ~~' : '.... .~~. .~~. ....', 100, (easel) =>
    paintHazard(easel, kind),
  ),
);

export const PAVING = sprite(44, 44, (context) => {
  for (const [x, y, colour] of [
    [-19, -19, '#a9aca0'],
    [1, -19, '#8a8d82'],
    [-19, 1, '#8a8d82'],
    [1, 1, '#bfc0b2'],
  ] as const)
    slab(context, colour, [x, y, 18, 18, 4], inked(1));
});

export const START = sprite(60, 60, (context) => {
  ring(context, '#ffc53d', 2.5, [0, 0, 26]);
  paintSurvivor(context, 'courier', coatOf(0), 'pistol', 0.6);
});

export const SUPPLIES = sprite(52, 52, (context) => stamp(context, crateSprite('shotgun'), [0, 0]));

export const zombiePicture = memoise((id: string) => {
  const kind = recordOf(SURVIVAL.zombies, id);
  return sprite(50, 50, (context) =>
    placed(context, [0, -2, 1, Math.PI / 2], () => paintZombie(context, kind)),
  );
});

export const eventPicture = memoise((id: string) =>
  sprite(58, 58, (context) =>
    stamp(context, siteSprite(recordOf(SURVIVAL.events, id).sites.look), [0, 0]),
  ),
);

function paintQuestion(context: Context, colour: string): void {
  oval(context, colour, [0, 0, 19], inked(1.5));
  context.font = cssFont(FONTS.poster, 28);
  Object.assign(context, { textAlign: 'center', textBaseline: 'middle' });
  rimmedText(context, '#ffffff', '?', [0, 3], { colour: OUTLINE, width: 4 });
}

export const SURPRISES = {
  newcomer: sprite(48, 48, (context) => paintQuestion(context, '#5fb832')),
  boss: sprite(48, 48, (context) => paintQuestion(context, '#d8403a')),
  finale: sprite(48, 48, (context) => {
    placed(context, [8, -6, 0.75], () => paintQuestion(context, '#a02c4c'));
    placed(context, [-7, 6, 0.85], () => paintQuestion(context, '#d8403a'));
  }),
  event: sprite(48, 48, (context) => paintQuestion(context, '#2fae8a')),
};

export const NOTHING = sprite(48, 48, (context) => {
  ring(context, '#8488b8', 3, [0, 0, 14]);
  line(context, '#8488b8', 3, [-10, 10, 10, -10]);
});
