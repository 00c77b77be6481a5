import type { Size } from '#engine/geometry';
import { PI } from '#engine/trig';
import { glowSprite } from '#stage/particles';
import type { Context, Sprite } from '#stage/sprite';
import { stamp } from '#stage/sprite-making';
import { ARCADE } from '../../content/modes';
import { bossSprite } from '../art/bosses';
import { DANGER } from '../art/colours';
import { enemySprite } from '../art/enemies';
import { hulkSprite, wellSprite } from '../art/hulks';
import { hunterSprite } from '../art/hunters';
import { rockSprite } from '../art/rocks';
import { paintSpace } from './parts';

/** One from the workshop is shown as the first of the arcade's own. */
function spriteOf(cause: string): Sprite {
  if (cause === 'asteroid') return rockSprite(2, 30);
  if (cause === 'hulks') return hulkSprite(50);
  if (cause === 'well') return wellSprite(40);
  const boss = ARCADE.bosses.find(({ id }) => id === cause);
  if (boss) return bossSprite(boss);
  const form = ARCADE.hunters.forms.findIndex(({ id }) => id === cause);
  if (form >= 0) return hunterSprite(ARCADE, form + 1);
  return enemySprite(ARCADE.enemies.find(({ id }) => id === cause) ?? ARCADE.enemies[0]);
}

/** What ended a run, by the cause that the rules give. */
export function paintFoe(context: Context, cause: string, size: Size): void {
  const sprite = spriteOf(cause);
  const middle = [size.width / 2, size.height / 2];
  paintSpace(context, { scene: 1 }, size);
  stamp(context, glowSprite(130, DANGER, 0.35), [...middle, 1]);
  stamp(context, sprite, [...middle, (size.height * 1.1) / sprite.width, PI / 2]);
}
