import { fillBox } from '#stage/overlays';
import type { Painter } from '#stage/painter';
import { breedOf, formationOf, planOf, zoneOf } from '../rules/lookups';
import type { World } from '../rules/world';
import { CYAN, GOLD, GREEN, RED, WHITE } from './colours';
import { LETTER_PITCH, write } from './font';

const TITLE_TICKS = 110;
const ZONE_TITLE_TICKS = 240;
const FADE_TICKS = 20;
const PLATE = 'rgba(5,3,15,0.72)';

type Line = [text: string, rgb: string];

interface Banner {
  title: Line;
  below?: Line;
  ticksLeft: number;
}

/** A zone's or a wave's name as it arrives, and the good news as it ends. */
function bannerOf(world: World): Banner | null {
  const { wave, content, journey, bonusRound } = world;
  const { name } = formationOf(world);
  if (bonusRound)
    return {
      title: ['Bonus round', GOLD],
      below: ['Shoot them all', WHITE],
      ticksLeft: TITLE_TICKS - wave.ticks,
    };
  if (wave.restTicks > 0) {
    if (content.route && wave.numberInZone === zoneOf(world).waves.length) return null;
    const { flawlessBonus } = content.scoring;
    const below: Line | undefined =
      wave.isFlawless && flawlessBonus > 0 ? [`Flawless +${flawlessBonus}`, GOLD] : undefined;
    return { title: ['Wave clear', GREEN], below, ticksLeft: wave.restTicks };
  }
  const zone = zoneOf(world);
  if ((journey.zones.length > 1 || zone.rule) && wave.numberInZone === 1) {
    return {
      title: [zone.name, WHITE],
      below: [zone.hint, CYAN],
      ticksLeft: ZONE_TITLE_TICKS - wave.ticks,
    };
  }
  if (wave.ticks >= ZONE_TITLE_TICKS || planOf(world).motion === 'ripple') return null;
  const breeds = world.invaders.map((invader) => breedOf(world, invader));
  if (breeds.some(({ giant }) => giant)) {
    const guard = breeds.find(({ guards }) => guards);
    const below: Line | undefined = guard && [`Break its ${guard.name} first`, GOLD];
    return { title: [name, RED], below, ticksLeft: ZONE_TITLE_TICKS - wave.ticks };
  }
  const rgb = breeds.some(({ boss }) => boss) ? RED : GOLD;
  return {
    title: [`Wave ${wave.number}`, WHITE],
    below: [name, rgb],
    ticksLeft: TITLE_TICKS - wave.ticks,
  };
}

/** Keeps the words clear while a formation flies in behind them. */
function drawPlate(painter: Painter, { title, below }: Banner, x: number, y: number): void {
  const letters = Math.max(2 * title[0].length, below?.[0].length ?? 0);
  const width = letters * LETTER_PITCH + 10;
  fillBox(painter, { x: x - width / 2, y: y - 5, width, height: below ? 38 : 24 }, PLATE);
}

export function drawBanner(painter: Painter, world: World): void {
  const banner = world.fork || world.ending ? null : bannerOf(world);
  if (banner === null || banner.ticksLeft <= 0) return;
  const { width, height } = world.field;
  const y = Math.round(height * 0.6) + (world.wave.restTicks > 0 ? -50 : 4);
  const line = ([text, rgb]: Line, down: number, size: number): void =>
    write(painter, text, { x: width / 2, y: y + down }, { rgb, size, anchor: 0.5 });
  painter.faded(banner.ticksLeft / FADE_TICKS, () => {
    if (formationOf(world).entrance !== undefined && world.wave.restTicks === 0)
      drawPlate(painter, banner, width / 2, y);
    line(banner.title, 0, 2);
    if (banner.below) line(banner.below, 21, 1);
  });
}
