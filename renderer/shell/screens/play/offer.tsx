// The cards that play waits for. Each player has a cursor of their own, so the focus is not used.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { lastDevice } from '../../input/device';
import { focusOn } from '../../input/focus';
import { confirmBindings, offerCommandOf } from '../../input/hands';
import { preferencesOf } from '../../input/preferences';
import type { Press } from '../../input/presses';
import { usePresses } from '../../input/presses';
import type { Seat } from '../../input/seats';
import { holdersOf, isAlone, mainSeat, seatAt } from '../../input/seats';
import type { LivePlay } from '../../loop/live-play';
import type { OpenOffer } from '../../loop/offers';
import { MENU_SOUNDS } from '../../sound/menu-sounds';
import { speaker } from '../../sound/speaker';
import { Card } from '../../ui/cards';
import { Icon } from '../../ui/icon';
import { Cap } from '../../ui/prompts';
import { SeatBadge, seatColour } from '../../ui/seat-badge';
import './offer.css';

/** The offers that a device may answer: its holder's, and once those are done, an empty seat's. */
function answerableBy(run: LivePlay, device: Press['device']): { open: OpenOffer; seat: Seat }[] {
  const seating = run.players.seating.value;
  const holders = holdersOf(seating, device);
  const waiting = run.offers.shown.value.filter(({ answer }) => answer.value === null);
  const own = waiting.filter(({ player }) => holders.includes(player));
  const forOthers = waiting.filter(({ player }) => seating[player].device === null).slice(0, 1);
  return (own.length > 0 ? own : forOthers).map((open) => {
    const seat = seating[open.player];
    return { open, seat: seat.device === device ? seat : seatAt(device) };
  });
}

function hearPress(
  run: LivePlay,
  { binding, device, repeats, isEcho, isShortcut }: Press,
): boolean {
  if (isShortcut || (isEcho && isAlone(run.players.seating.value))) return false;
  for (const { open, seat } of answerableBy(run, device)) {
    const command = offerCommandOf(preferencesOf(open.player).bindings, run.game, seat, binding);
    if (command === undefined || !open.isAnswerable) continue;
    if (repeats) return true;
    open.obey(command);
    speaker.play(command === 'confirm' ? MENU_SOUNDS.choose : MENU_SOUNDS.move);
    // The press that takes a card must not also fire, or dodge.
    if (command === 'confirm') device.letGoOf(binding);
    return true;
  }
  return false;
}

export function PendingOffers({ run }: { run: LivePlay }): VNode {
  const shown = run.offers.shown.value;
  usePresses((press) => hearPress(run, press), 'raw');
  const noticeTap = (): void => {
    for (const { open } of answerableBy(run, lastDevice.value)) open.wait(true);
  };
  return (
    <div class="scrim offers" style={{ '--players': shown.length }} onPointerDown={noticeTap}>
      {shown.map((open) => (
        <OfferPanel key={open.player} run={run} open={open} />
      ))}
    </div>
  );
}

function OfferPanel({ run, open }: { run: LivePlay; open: OpenOffer }): VNode {
  const { game } = run;
  const { player, offer, cursor, isReady, answer } = open;
  const isShared = !isAlone(run.players.seating.value);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = panel.current?.querySelector<HTMLElement>('[data-cursor="true"]');
    if (isShared) current?.scrollIntoView({ block: 'nearest' });
    else focusOn(current);
  }, [open, cursor.value, isReady.value]);
  const pointTo = (place: number): void => {
    if (open.isAnswerable) cursor.value = place;
  };
  const click = (place: number): void => {
    if (answerableBy(run, lastDevice.value).some((each) => each.open === open)) open.pick(place);
  };
  const hasCursor = (place: number): boolean => isReady.value && cursor.value === place;
  const extraPlace = offer.options.length;
  return (
    <div
      ref={panel}
      class="panel offer"
      style={{ '--accent': isShared ? seatColour(game, player) : undefined, '--cards': extraPlace }}
      role="group"
      aria-label={isShared ? `Player ${player + 1}: ${offer.title}` : offer.title}
      data-state={answer.value !== null ? 'answered' : isReady.value ? 'ready' : 'waiting'}
    >
      <h2>
        {isShared && <SeatBadge game={game} player={player} />} {offer.title}
      </h2>
      <div class="offer-cards">
        {offer.options.map((option, place) => (
          <Card
            key={`${place}/${option.value}`}
            {...{ game, option }}
            field={offer.field}
            full
            hasCursor={hasCursor(place)}
            onVisit={isShared ? undefined : () => pointTo(place)}
            onPick={() => click(place)}
          />
        ))}
      </div>
      <div class="offer-foot">
        <Advice run={run} open={open} />
        {offer.extra && (
          <button
            type="button"
            class="button"
            data-cursor={hasCursor(extraPlace)}
            onClick={() => click(extraPlace)}
          >
            <Icon name="restart" />
            <span>{offer.extra.label}</span>
          </button>
        )}
      </div>
    </div>
  );
}

function Advice({ run, open }: { run: LivePlay; open: OpenOffer }): VNode {
  if (open.answer.value !== null) {
    return (
      <p role="status">
        <Icon name="check" /> Ready
      </p>
    );
  }
  if (!open.isReady.value) return <p class="let-go">Let go of the buttons to choose</p>;
  const seat = mainSeat(run.players.seating.value, open.player);
  if (seat.device === null) return <p>This seat is empty, so anyone may choose</p>;
  if (seat.device.kind === 'touch') return <p>Tap a card</p>;
  const confirm = confirmBindings(preferencesOf(open.player).bindings, run.game, seat).at(0);
  return <p>{confirm && <Cap binding={confirm} device={seat.device} />} Choose</p>;
}
