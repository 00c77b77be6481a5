import { veil } from '#stage/overlays';
import { fade, fillPath, glow, placed, slab } from '#stage/shapes';
import { memoise } from '#stage/sprite';
import { sprite } from '#stage/sprite-making';
import type { Frame } from '#stage/view';
import type { Captain } from '../../rules/knobs/crew';
import { leaderboard, pointsOf } from '../../rules/regatta';
import { nameOf } from '../../rules/wording';
import type { World } from '../../rules/world';
import { captainOf, isPlayer } from '../../rules/world';
import { Panel } from '../hud/panel';
import { CREAM, GOLD, lit, MEDAL_COLOURS } from '../palette';
import { paintMedal } from '../pictures/festive';
import { paintPortrait } from '../pictures/portraits';

/** From first place down: where each step stands, and where its top is. */
const STEPS = [
  { x: 0, top: 440, colour: MEDAL_COLOURS.gold },
  { x: -206, top: 500, colour: MEDAL_COLOURS.silver },
  { x: 206, top: 540, colour: MEDAL_COLOURS.bronze },
];
const STEP_HEIGHT = 290;

const stepIn = memoise((colour: string) =>
  sprite(216, STEP_HEIGHT, (context) => {
    const top = -STEP_HEIGHT / 2;
    slab(context, fade(context, [-100, 0, 100, 0], ['#3a78c8', '#245aa4', '#163c78']), [
      -100,
      top,
      200,
      STEP_HEIGHT,
    ]);
    slab(context, colour, [-106, top, 212, 20, 5], { colour: lit(colour, -0.35), width: 1.5 });
    fillPath(context, 'rgba(16,41,74,0.15)', `M-100 ${top + 21} h200 v7 h-200 Z`);
  }),
);

const bustOf = memoise((look: Captain['look']) =>
  memoise((medal: string) =>
    sprite(240, 240, (context) => {
      glow(context, '255,236,170', [0, 0, 120, 0.55]);
      placed(context, [0, 0, 0.95], () => paintPortrait(context, look));
      placed(context, [0, 74, 0.42], () => paintMedal(context, medal));
    }),
  ),
);

/** The first three captains. The party brings the cake, and sets it before them. */
export function drawPodium(
  { painter, comfort }: Frame<World>,
  world: World,
  middle: number,
  ticks: number,
): void {
  const panel = new Panel(painter, { x: middle, y: 0 }, 1);
  veil(painter, 'rgba(8,16,46,0.6)');
  leaderboard(world)
    .slice(0, STEPS.length)
    .forEach((boat, place) => {
      const { x, top, colour } = STEPS[place];
      // Third rises first, and the champion last.
      const risen = comfort.reducedMotion ? 1 : Math.min(1, Math.max(0, ticks / 24 - (2 - place)));
      const y = top + (1 - risen) ** 3 * 480;
      const hop = place === 0 && !comfort.reducedMotion ? Math.abs(Math.sin(ticks * 0.1)) * 9 : 0;
      const name = isPlayer(world, boat) && world.players === 1 ? 'You' : nameOf(world, boat);
      panel.blit(bustOf(captainOf(world, boat).look)(colour), x, y - 80 - hop);
      panel.blit(stepIn(colour), x, y + STEP_HEIGHT / 2);
      panel.banner(
        name,
        x,
        y + 50,
        Math.min(30, 320 / name.length),
        isPlayer(world, boat) ? GOLD : CREAM,
      );
      panel.text(`${pointsOf(world, boat.seat)} points`, x, y + 84, 22);
    });
}
