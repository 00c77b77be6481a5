import type { VNode } from 'preact';
import type { Assists } from '#formats/settings';
import {
  borrower,
  changePreferences,
  findPlayer,
  hasPlayers,
  PARTNER,
  preferencesFor,
} from '../../state/belongings';
import { lineup } from '../../state/lineup';
import { nameInSeat } from '../../state/people';
import { Avatar } from '../../ui/avatar';
import { percent, Toggle } from '../../ui/fields';
import { Slider } from '../../ui/slider';

export const ASSISTS: Record<keyof Assists, { label: string; note?: string }> = {
  autoFire: { label: 'Auto-fire', note: 'Fires for you.' },
  aimHelp: { label: 'Aim help', note: 'Turns near misses into hits.' },
  steeringHelp: { label: 'Steering help', note: 'Nudges you the right way.' },
  endless: { label: 'Endless lives', note: 'From the next run on.' },
};

export function AssistsPane(): VNode {
  return (
    <>
      <p class="field dim">
        {borrower.value
          ? 'A cup allows assists, and shows them in its table.'
          : 'Assisted runs have boards of their own, and open lessons as usual.'}
      </p>
      <div class="halves">
        {lineup.value.slice(0, borrower.value ? 1 : undefined).map((_, seat) => (
          <OwnAssists key={seat} seat={seat} />
        ))}
      </div>
    </>
  );
}

function OwnAssists({ seat }: { seat: number }): VNode {
  const who = lineup.value[seat];
  const { assists, gameSpeed } = preferencesFor(who);
  const title = who === PARTNER && hasPlayers.value ? 'A visitor who joins in' : nameInSeat(seat);
  return (
    <div role="group" aria-label={title}>
      <h2>
        {hasPlayers.value && <Avatar picture={findPlayer(who)?.picture} />} <bdi>{title}</bdi>
      </h2>
      {(Object.keys(ASSISTS) as (keyof Assists)[]).map((assist) => (
        <Toggle
          key={assist}
          {...ASSISTS[assist]}
          value={assists[assist]}
          onChange={(isOn) => changePreferences({ assists: { ...assists, [assist]: isOn } }, who)}
        />
      ))}
      {who !== PARTNER && (
        <Slider
          label="Game speed"
          min={0.5}
          max={1}
          step={0.05}
          format={percent}
          value={gameSpeed}
          onChange={(value) => changePreferences({ gameSpeed: value }, who)}
        />
      )}
    </div>
  );
}
