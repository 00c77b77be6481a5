// The cabinet's sign, and a picture for each thing that can be picked.
import type { Size } from '#engine/geometry';
import { PI, TAU } from '#engine/trig';
import { pointAlong } from '#engine/vectors';
import { FONTS } from '#stage/fonts';
import { cssFont } from '#stage/painter';
import { rimmedText } from '#stage/shapes';
import type { Context } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import type { PictureId } from '#stage/view';
import { ARCADE } from '../../content/modes';
import { PAINTS } from '../../content/paints';
import { byId } from '../../rules/schema/index';
import type { ModRecord } from '../../rules/schema/mods';
import type { SectorRecord } from '../../rules/schema/sectors';
import { FIELD } from '../../rules/world';
import { bossSprite } from '../art/bosses';
import { shotSprite } from '../art/enemies';
import { hunterSprite } from '../art/hunters';
import { setHalo } from '../art/neon';
import { pickupSprite, SHIELD_BUBBLE } from '../art/pickups';
import { rockSprite } from '../art/rocks';
import { painted } from '../art/ships';
import { HOMEWORLD } from '../sky/homeworld';
import { paintBadge } from './badges';
import { paintFoe } from './foe-picture';
import { paintMod } from './mod-picture';
import { paintFoes, paintShip, paintSpace, STRIKER } from './parts';

const SCENE_OF: Record<string, number> = {
  'boss-rush': 2,
  easy: 1,
  hard: 2,
  striker: 1,
  inferno: 2,
  nova: 1,
};

const SUBJECTS: Partial<Record<string, (context: Context) => void>> = {
  onward(context) {
    paintShip(context, STRIKER, [70, 120, 1.3, -0.25], 1);
  },
  arcade(context) {
    stamp(context, rockSprite(2, 30), [36, 40, 0.75, 1]);
    paintFoes(context, 'drifter', 2.5, [
      [204, 52],
      [198, 18],
      [240, 66],
      [280, 84],
    ]);
    paintFoes(context, 'chaser', 3.2, [
      [236, 146],
      [286, 132],
    ]);
    paintShip(context, STRIKER, [78, 128, 1.7, -0.55]);
  },
  'boss-rush'(context) {
    stamp(context, hunterSprite(ARCADE, 2), [40, 132, 0.48, 0.2]);
    stamp(context, hunterSprite(ARCADE, 3), [280, 132, 0.48, 2.9]);
    stamp(context, bossSprite(byId(ARCADE.bosses, 'queen')), [160, 66, 0.62, PI / 2]);
    paintShip(context, STRIKER, [160, 156, 0.8, -PI / 2], 0);
  },
  easy(context) {
    paintFoes(context, 'drifter', PI / 2, [[262, 56, 1]]);
    stamp(context, pickupSprite('life', '#5affa0'), [214, 136, 1.1]);
    paintShip(context, STRIKER, [110, 104, 1.4, -0.3]);
    stamp(context, SHIELD_BUBBLE, [110, 104, 1.6]);
  },
  normal(context) {
    paintFoes(context, 'drifter', PI / 2, [
      [226, 36],
      [262, 62],
      [296, 36],
    ]);
    paintFoes(context, 'chaser', 3.3, [[256, 142, 1]]);
    paintShip(context, STRIKER, [86, 112, 1.4, -0.3]);
  },
  hard(context) {
    for (let shot = 0; shot < 32; shot++) {
      const at = pointAlong({ x: 240, y: 76 }, (shot * TAU) / 32, shot % 2 === 0 ? 92 : 128);
      stamp(context, shotSprite(4.5), [at.x, at.y, 0.8]);
    }
    stamp(context, hunterSprite(ARCADE, 1), [240, 76, 0.8, 2.85]);
    paintFoes(context, 'chaser', 1.5, [
      [36, 34],
      [80, 24],
    ]);
    paintShip(context, STRIKER, [54, 130, 1.2, -0.3], 1);
  },
};

/** Its sky, its boss, and three enemies that the first sector does not have. */
function paintSector(context: Context, { look, boss, waves }: SectorRecord, size: Size): void {
  const enemiesOf = (plans: SectorRecord['waves']): string[] =>
    plans.flatMap(({ squads }) => squads.map(({ enemy }) => enemy));
  const common = enemiesOf(ARCADE.sectors[0].waves);
  const natives = [...new Set(enemiesOf(waves))].filter((id) => !common.includes(id));
  paintSpace(context, { scene: 1, look }, size, [290, 230, 1.25]);
  if (boss) stamp(context, bossSprite(byId(ARCADE.bosses, boss)), [240, 64, 0.52, PI / 2]);
  natives
    .slice(0, 3)
    .forEach((id, place) => paintFoes(context, id, PI / 2, [[188 + place * 50, 148, 0.9]]));
}

/** A mod from the workshop is shown as the one whose art it wears, in its own colour. */
function modPictured(value: string): ModRecord | undefined {
  const [id, art, colour] = value.split('.');
  const model = ARCADE.mods.find(({ look }) => look.art === art);
  if (model) return { ...model, look: { ...model.look, colour } };
  return ARCADE.mods.find((mod) => mod.id === id);
}

/** Any other record from the workshop gets a ship in the sky. */
export function paintPicture(
  context: Context,
  { field, value }: PictureId,
  size: Size,
  pixelsPerUnit: number,
): void {
  const named = <Row extends { id: string }>(key: string, records: Row[]): Row | undefined =>
    field === key ? records.find(({ id }) => id === value) : undefined;
  const [mod, sector] = [field === 'mod' && modPictured(value), named('sector', ARCADE.sectors)];
  if (mod) paintMod(context, mod, size, pixelsPerUnit);
  else if (field === 'feat') paintBadge(context, value, size);
  else if (field === 'foe') paintFoe(context, value, size);
  else if (sector) paintSector(context, sector, size);
  else if (field === 'ending' && value === 'home') {
    stamp(context, HOMEWORLD, [size.width / 2, size.height / 2, size.width / FIELD.width]);
    paintShip(context, STRIKER, [84, 118, 1.2, -0.5], 0);
  } else {
    const ship = named('ship', ARCADE.ships) ?? painted(STRIKER, named('paint', PAINTS));
    const look = field === 'ending' ? ARCADE.sectors.at(-1)?.look : undefined;
    paintSpace(
      context,
      { scene: Object.hasOwn(SCENE_OF, value) ? SCENE_OF[value] : 0, look },
      size,
      look && [620, 230, 1.3],
    );
    const subject = Object.hasOwn(SUBJECTS, value) ? SUBJECTS[value] : undefined;
    if (subject) subject(context);
    else paintShip(context, ship, [138, 98, 2.9, -0.32], ship.reach > 400 ? 3 : 1);
  }
}

export function paintMarquee(context: Context, size: Size): void {
  paintSpace(context, { scene: 0 }, size);
  paintShip(context, STRIKER, [52, 52, 1.45, -0.6], 0);
  context.save();
  context.transform(1, 0, -0.16, 1, 8, 0);
  context.textBaseline = 'middle';
  paintTitle(context, 'VOID', [102, 30, 36], '#ff4fb4');
  paintTitle(context, 'STRIKER', [102, 66, 41], '#3ee6ff');
  context.restore();
}

function paintTitle(context: Context, word: string, [x, y, size]: number[], colour: string): void {
  const chrome = context.createLinearGradient(0, y - size / 2, 0, y + size / 2);
  chrome.addColorStop(0.3, '#fff');
  chrome.addColorStop(0.9, colour);
  context.font = cssFont(FONTS.neon, size);
  setHalo(context, colour, 12);
  rimmedText(context, chrome, word, [x, y], { colour: '#0b0428', width: 4 });
}
