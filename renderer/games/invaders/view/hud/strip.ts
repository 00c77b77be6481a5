// The HUD of an open field: one strip along its top, with the middle left free.
import { drawBar, fillBox } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { branchOf, breedOf, zoneOf } from '../../rules/lookups';
import { multiplierOf } from '../../rules/scoring';
import type { Cannon, World } from '../../rules/world';
import { GOLD, MIST, ORANGE, PINK, RED, WHITE } from '../colours';
import { LETTER_PITCH, write } from '../font';
import { cannonSprite } from '../sprites';
import { drawLamps } from './lamps';

const SCORE_DIGITS = 7;
const MARGIN = 4;
const LIVES_WIDTH = 32;
const PROGRESS_WIDTH = 104;
const TRACK = 'rgba(255,255,255,0.2)';

export function drawStrip(painter: Painter, world: World): void {
  const { field, cannons, score, chain, chainTicks, content } = world;
  const digits = String(score).padStart(SCORE_DIGITS, '0');
  write(painter, digits, { x: MARGIN, y: 2 }, { rgb: WHITE, size: 2 });

  const x = MARGIN + digits.length * LETTER_PITCH * 2 + 5;
  const fever = world.feverTicks > 0 ? (content.sets?.feverWorth ?? 1) : 1;
  write(
    painter,
    `×${multiplierOf(world) * fever}`,
    { x, y: 2 },
    { rgb: fever > 1 ? ORANGE : GOLD, size: 2 },
  );
  const share = chain === 0 ? 0 : chainTicks / content.scoring.chainTicks;
  drawBar(painter, { x, y: 17, width: 34, height: 1 }, share, `rgb(${GOLD})`, TRACK);
  drawLamps(painter, world, { x: x + 44, y: 9 }, 70);

  const livesLeft = field.width - cannons.length * LIVES_WIDTH;
  for (const cannon of cannons)
    drawLives(painter, world, cannon, livesLeft + cannon.player * LIVES_WIDTH);
  drawProgress(painter, world, livesLeft - PROGRESS_WIDTH - 8);
}

function drawLives(
  painter: Painter,
  world: World,
  { player, lives, endless }: Cannon,
  x: number,
): void {
  painter.faded(lives === 0 ? 0.3 : 1, () => painter.blit(cannonSprite(world, player), x + 7, 9));
  const size = lives < 10 ? 2 : 1;
  write(
    painter,
    endless ? '∞' : String(lives),
    { x: x + 17, y: 9 - 3.5 * size },
    { rgb: lives > 1 || endless ? WHITE : RED, size },
  );
}

/** The zone's waves, or a giant's health in its phases, or what is left of a bonus round. */
function drawProgress(painter: Painter, world: World, x: number): void {
  const { bonusRound, content, invaders, wave } = world;
  const zone = zoneOf(world);
  const cells = (count: number, filled: number, rgb: string): void => {
    const pitch = PROGRESS_WIDTH / count;
    for (let cell = 0; cell < count; cell++) {
      const box = { x: x + cell * pitch, y: 11, width: pitch - 2, height: 4 };
      fillBox(painter, box, TRACK);
      const share = Math.max(0, Math.min(1, filled - cell));
      fillBox(painter, { ...box, width: box.width * share }, `rgb(${rgb})`);
    }
  };
  const title = (text: string, rgb: string): void =>
    write(painter, text.slice(0, 18), { x, y: 2 }, { rgb });
  const core = invaders.find((invader) => breedOf(world, invader).giant);
  if (bonusRound) {
    title(`${invaders.length} left`, GOLD);
    cells(1, bonusRound.ticksLeft / (content.sets?.bonusTicks ?? 1), GOLD);
  } else if (core) {
    const { name, giant } = breedOf(world, core);
    const phases = giant?.phases.length ?? 1;
    title(name, RED);
    cells(phases, (phases * core.health) / core.fullHealth, RED);
  } else {
    const worth = branchOf(world)?.worth ?? 1;
    title(
      zone.repeats ? `Wave ${wave.number}` : zone.name + (worth === 1 ? '' : ` ×${worth}`),
      MIST,
    );
    cells(zone.waves.length, wave.plan + 1 - invaders.length / wave.size, PINK);
  }
}
