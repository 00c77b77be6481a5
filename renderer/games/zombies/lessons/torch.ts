import type { Point } from '#engine/geometry';
import type { Lesson, Reader, Scene } from '#stage/lesson';
import { INK, sketch } from '#stage/xray';
import { arenaOf, TILE } from '../rules/arena';
import { SURVIVAL } from '../content/survival';
import type { Torch } from '../rules/torch';
import { isInBeam, torchOf } from '../rules/torch';
import { addZombie } from '../rules/spawning';
import stepping from '../rules/walls.ts?clearShare&source';

import { castRays, cornerRays, evenFan, shine } from '../view/light';
import casting from '../view/light.ts?castRays,cornerRays&source';

import { drawCast, drawPlace, leadSurvivor, sandbox, SCENE, WALKER } from './sandbox';

type ControlId = 'rays' | 'corners' | 'aim' | 'shown';

const PLAN = `
  ################
  #..............#
  #........o.....#
  #.....o......o.#
  #.P............#
  #.......#......#
  #.......#..o...#
  #..............#
  ################`;
const LURKERS = [
  [350, 170],
  [420, 250],
  [430, 70],
  [470, 190],
];
const FEW_RAYS = 7;
const DEGREE = Math.PI / 180;

function createScene(): Scene<ControlId> {
  const world = sandbox(PLAN, 'railyard', SURVIVAL);
  const [arena, [player]] = [arenaOf(world), world.players];
  for (const [x, y] of LURKERS) {
    // They stand still, so they must not be drawn walking.
    Object.assign(addZombie(world, WALKER, { x, y }), { speed: 0, headingX: -1, headingY: 0 });
  }
  const beam = (): Torch => torchOf(world, player);
  const raysFor = ({ values }: Reader<ControlId>): Point[] =>
    castRays(arena, beam(), [
      ...evenFan(beam(), values.rays),
      ...(values.corners ? cornerRays(arena, beam()) : []),
    ]);
  const countLit = (): number =>
    world.zombies.filter((zombie) => isInBeam(arena, beam(), zombie)).length;
  return {
    tick({ values, drag }) {
      leadSurvivor(world, drag ?? player);
      player.aimRadians = values.aim * DEGREE + Math.sin(world.tick++ / 100) * 0.2;
    },
    draw(painter, blend, reader) {
      const ends = raysFor(reader);
      drawPlace(painter, world);
      shine(painter, beam(), ends);
      if (reader.values.shown) {
        sketch(painter, INK.structure, (pen) => {
          for (const end of ends) {
            pen.line(player, end);
            pen.circle({ ...end, radius: 2 });
          }
        });
      }
      drawCast(painter, world, blend);
    },
    goalsMet: ({ values }) => ({
      corners: values.corners === 1 && values.rays <= FEW_RAYS,
      dark: countLit() === 0,
    }),
    readout(reader) {
      const seen = countLit();
      return `${raysFor(reader).length} rays · ${seen} of ${LURKERS.length} zombies in the beam`;
    },
  };
}

export const torch: Lesson<ControlId> = {
  paragraphs: [
    `The torch never draws a shadow. The whole map is painted dark, and the torch brightens one shape on it. To find that shape, it sends out **rays**: straight lines that run for ${SURVIVAL.torch.range} pixels, or until they meet a wall. Join up their ends, and you have the light.`,
    `A ray does not creep along pixel by pixel. Walls are made of ${TILE}-pixel tiles, so it hops from one tile's edge to the next and asks each tile, "Are you solid?" That is quick, and it can never jump over a wall.`,
    'With only a few rays, the light cuts corners and the shadows wobble. Hundreds would hide that, but there is a neater way. A shadow can only begin at a **corner**, so aim two rays at each one: a hair to its left, and a hair to its right.',
    'The same ray stops bullets, shelters zombies from a blast, and tells a spitter whether it can see you. That is why anything that casts a shadow is also cover.',
  ],
  tryThis:
    'Add rays until the shadows stop wobbling, and note how many it took. Then go back to 7 and aim at the corners instead.',
  goals: {
    corners: `Get sharp shadows from just ${FEW_RAYS} evenly spread rays`,
    dark: 'Leave every zombie in the dark',
  },
  size: SCENE,
  controls: {
    rays: { kind: 'slider', label: 'Evenly spread rays', min: 3, max: 200, step: 1, initial: 12 },
    corners: { kind: 'toggle', label: 'Aim at corners too', initial: false },
    aim: { kind: 'slider', label: 'Turn the torch', min: -180, max: 180, step: 5, initial: 0 },
    shown: { kind: 'toggle', label: 'Show the rays', initial: true },
  },
  createScene,
  sources: [casting, stepping],
};
