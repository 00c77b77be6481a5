import type { Size } from '#engine/geometry';
import type { Context } from '#stage/sprite';
import type { SkyName } from '../../rules/schema/looks';
import { paintMoonscape } from '../moonscape';
import { paintBelt, paintCorona, paintMaw } from './deep';
import { paintFrost, paintReef, paintThunder } from './far';
import { paintCrystals, paintDunes, paintRings } from './near';

/** Each fills `size` from (0, 0), and is dim enough for all that matters to outshine it. */
export const SKY_PAINTERS: Record<SkyName, (context: Context, size: Size, ground: number) => void> =
  {
    moon: paintMoonscape,
    dunes: paintDunes,
    crystals: paintCrystals,
    rings: paintRings,
    frost: paintFrost,
    reef: paintReef,
    thunder: paintThunder,
    corona: paintCorona,
    maw: paintMaw,
    belt: paintBelt,
  };
