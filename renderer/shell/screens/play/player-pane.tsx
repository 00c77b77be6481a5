import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Offer } from '#games/game';
import { means } from '../../input/commands';
import type { Device } from '../../input/device';
import { lastDevice } from '../../input/device';
import { usePresses } from '../../input/presses';
import { holdersOf, isAlone } from '../../input/seats';
import type { LivePlay } from '../../loop/live-play';
import { live } from '../../session/flow';
import { nameInSeat } from '../../state/people';
import { back } from '../../state/routes';
import { Marquee } from '../../ui/art';
import { Build } from '../../ui/build';
import { Button } from '../../ui/button';
import { Card } from '../../ui/cards';
import { Tabs } from '../../ui/fields';
import { seatColour } from '../../ui/seat-badge';
import { Hints } from './hints';

/** The pause menu's side: one player's picks, build and controls. It follows whoever has the menu. */
export function PlayerPane({ run }: { run: LivePlay }): VNode {
  const { game, state } = run;
  const seating = run.players.seating.value;
  const shown = useSignal(holdersOf(seating, lastDevice.peek()).at(0) ?? 0);
  const lastHand = useSignal<Device>(lastDevice.peek());
  usePresses(({ binding, device }) => {
    const holders = holdersOf(seating, device);
    const isNewHand = device !== lastHand.value && !/^(Mouse|Wheel)/.test(binding);
    if (isNewHand) lastHand.value = device;
    const isAtOffer = Boolean(document.activeElement?.closest('.offer'));
    const picks = isAtOffer && means(binding, 'confirm');
    if (holders.length === 0 || holders.includes(shown.value) || !(isNewHand || picks))
      return false;
    shown.value = holders[0];
    // They have not yet seen the cards that are theirs.
    return picks;
  });
  const player = shown.value;
  // A cup's picks are fixed.
  const offer = live.value?.launch.cupTry ? undefined : game.pauseOffer?.(state, player);
  const parts = game.build?.(state, player) ?? [];
  const accent = isAlone(seating) ? undefined : seatColour(game, player);
  return (
    <div class="column pause-side" style={{ '--accent': accent }}>
      {!isAlone(seating) && (
        <Tabs
          label="Player"
          value={player}
          options={seating.map((_, value) => ({ value, name: nameInSeat(value) }))}
          onChange={(value) => (shown.value = value)}
        />
      )}
      {!offer && parts.length === 0 && <Marquee game={game} />}
      {offer && <PauseOffer {...{ run, player, offer }} />}
      {parts.length > 0 && <h2>{game.buildLabel ?? 'Build'}</h2>}
      <Build game={game} parts={parts} />
      <Hints game={game} state={state} seating={seating} only={player} />
    </div>
  );
}

function PauseOffer({
  run,
  player,
  offer,
}: {
  run: LivePlay;
  player: number;
  offer: Offer;
}): VNode {
  const { title, field, options, current, extra } = offer;
  const pick = (choice: number): void => {
    run.choose(player, choice);
    back();
  };
  return (
    <div class="offer">
      <h2>{title}</h2>
      <div
        class="offer-cards"
        role={current === undefined ? 'group' : 'radiogroup'}
        aria-label={title}
      >
        {options.map((option, place) => (
          <Card
            key={place}
            game={run.game}
            {...{ field, option }}
            chosen={current === undefined ? undefined : option.value === current}
            full
            onPick={() => pick(option.choice)}
          />
        ))}
      </div>
      {extra && <Button onPress={() => pick(extra.choice)}>{extra.label}</Button>}
    </div>
  );
}
