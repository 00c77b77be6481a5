// The pieces that show a feat, on its own screen, in play and on the results.
import type { VNode } from 'preact';
import type { Game } from '#games/game';
import type { Feat } from '#games/goals';
import type { FeatStanding } from '#runs/feats';
import { lampOf } from '#runs/feats';
import { Picture } from '../../ui/art';
import { LampLight } from '../../ui/lamp';
import './feat-parts.css';

type BadgeProps = Pick<FeatStanding, 'feat' | 'isEarned'> & { game: Game; isAssisted?: boolean };

/** As wide as its font size. */
export function FeatBadge({ game, feat, isEarned, isAssisted }: BadgeProps): VNode {
  const lamp = lampOf(feat);
  return (
    <span class="feat-badge" data-earned={isEarned} data-assisted={isAssisted}>
      {lamp ? (
        <LampLight lamp={lamp} isLit={isEarned} isAssisted={isAssisted} />
      ) : (
        <span class="feat-disc">
          <Picture game={game} field="feat" value={feat.id} />
        </span>
      )}
    </span>
  );
}

/** A feat that is one deed has no way to be partly done. */
export function FeatProgress({ amount, feat }: FeatStanding): VNode | null {
  const { needs } = feat.measure;
  if (needs === 1) return null;
  return (
    <span class="feat-progress">
      <i style={{ '--filled': `${(amount / needs) * 100}%` }} />
      {amount} of {needs}
    </span>
  );
}

/** Such as "Pia" and "Powder keg twist". */
export function openedBy(game: Game, { opens = {} }: Feat): string[] {
  const nameOf = (field: string, id: string): string | undefined => {
    if (field !== 'paint' && field !== 'twist') {
      const options = game.setupFields.find(({ key }) => key === field)?.options;
      return options?.find(({ value }) => value === id)?.name;
    }
    const records = field === 'paint' ? game.paints : game.twists;
    const record = records?.find((each) => each.id === id);
    return record && `${record.name} ${field}`;
  };
  return Object.entries(opens).flatMap(([field, id]) => nameOf(field, id) ?? []);
}
