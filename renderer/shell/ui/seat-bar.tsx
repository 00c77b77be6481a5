import type { VNode } from 'preact';
import type { Game } from '#games/game';
import { canShareKeyboard } from '../input/bindings';
import { COMMANDS, means } from '../input/commands';
import type { Device } from '../input/device';
import { keyboard, lastDevice } from '../input/device';
import { bindingsOf } from '../input/hands';
import { useJoinPresses } from '../input/join-presses';
import { join, leave, pressJoin, promotesSecond, swap, takenSeats } from '../input/joining';
import { familyFor, labelOf, nameOf } from '../input/labels';
import { connectedPads } from '../input/pad-list';
import { preferencesOf } from '../input/preferences';
import { usePresses } from '../input/presses';
import type { Seat, Seating } from '../input/seats';
import { hasLostPad } from '../input/seats';
import { MENU_SOUNDS } from '../sound/menu-sounds';
import { speaker } from '../sound/speaker';
import { findPlayer, hasPlayers } from '../state/belongings';
import { lineup, moveSecondUp, swapLineup } from '../state/lineup';
import { notify } from '../state/notices';
import { nameInSeat } from '../state/people';
import { open } from '../state/routes';
import { Avatar } from './avatar';
import { Icon } from './icon';
import { Cap, commandBinding } from './prompts';
import { SeatBadge, seatColour } from './seat-badge';

interface SeatBarProps {
  game: Game;
  seating: Seating;
  onChange: (seating: Seating) => void;
  /** Before a run, a seat can be given to another player, and players move with their devices. */
  picksPlayers?: boolean;
  /** Why the player in a seat will not be playing, if they will not. */
  excuseFor?: (player: number) => string | null;
}

const [JOIN_KEY, JOIN_BUTTON] = COMMANDS.join;

/** Shows who sits where, and lets them join, leave and swap. */
export function SeatBar(props: SeatBarProps): VNode {
  const { game, seating, onChange, excuseFor, picksPlayers } = props;
  const sharesKeys = canShareKeyboard(game);
  const change = (next: Seating | null): void => {
    if (next && picksPlayers && promotesSecond(seating, next)) moveSecondUp();
    if (next) onChange(next);
    else if (takenSeats(seating).length === seating.length) notify('Every seat is taken.');
    else
      notify(
        `To join, press ${labelOf(JOIN_BUTTON, familyFor(sparePad(seating)))} on another gamepad.`,
      );
  };
  useJoinPresses((pressers) => {
    speaker.play(MENU_SOUNDS.choose);
    change(pressJoin(seating, pressers, sharesKeys));
  });
  const canSwap = takenSeats(seating).length > 1;
  const swapSeats = (): void => {
    if (picksPlayers) swapLineup();
    onChange(swap(seating));
  };
  usePresses(({ binding, repeats }) => {
    if (!means(binding, 'swap') || !canSwap) return false;
    if (!repeats) swapSeats();
    return true;
  });
  const swapBinding = commandBinding('swap', lastDevice.value);
  return (
    <div class="seat-bar" role="group" aria-label="Seats">
      {seating.map((seat, player) => (
        <div key={player} class="seat-place">
          <button
            type="button"
            class="seat"
            style={{ '--seat': seatColour(game, player) }}
            data-taken={seat.device !== null}
            data-absent={hasLostPad(seat) || Boolean(excuseFor?.(player))}
            data-in-hand={seat.device === lastDevice.value}
            onClick={() =>
              change(
                seat.device ? leave(seating, player) : join(seating, lastDevice.value, sharesKeys),
              )
            }
          >
            <SeatBadge game={game} player={player} />
            {seat.device ? <Holder {...props} player={player} /> : <Invitation {...props} />}
          </button>
          {hasPlayers.value && (seat.device !== null || player === 0) && (
            <Sitter seat={player} canChange={picksPlayers} />
          )}
        </div>
      ))}
      {canSwap && (
        <button
          type="button"
          class="seat swap"
          aria-label="Swap seats"
          title="Swap seats"
          onClick={swapSeats}
        >
          <Icon name="swap" />
          {swapBinding && <Cap binding={swapBinding} />}
        </button>
      )}
    </div>
  );
}

function Sitter({ seat, canChange }: { seat: number; canChange?: boolean }): VNode {
  const name = nameInSeat(seat);
  return (
    <button
      type="button"
      class="sitter"
      aria-label={`Player ${seat + 1}: ${name}`}
      disabled={!canChange}
      onClick={() => open({ name: 'players', seat })}
    >
      <Avatar picture={findPlayer(lineup.value[seat])?.picture} />
      <bdi>{name}</bdi>
    </button>
  );
}

function sparePad(seating: Seating): Device | undefined {
  return connectedPads().find((pad) => !seating.some(({ device }) => device === pad));
}

function Holder({ game, seating, player, excuseFor }: SeatBarProps & { player: number }): VNode {
  const seat = seating[player];
  const device = seat.device as Device;
  const trouble = hasLostPad(seat) ? 'Not connected' : excuseFor?.(player);
  return (
    <>
      <Icon name={device.kind} />
      <span class="seat-text">
        <b>{nameOf(device)}</b>
        <small>{trouble ?? detailOf(game, seat, player)}</small>
      </span>
      <Icon name="close" />
      <span class="unseen">Leave</span>
    </>
  );
}

function detailOf(game: Game, seat: Seat, player: number): VNode | string {
  if (seat.scheme.startsWith('shared')) return sideOf(game, seat, player);
  const binding = seat.device && commandBinding('join', seat.device);
  if (seat.isAssumed || !binding) return `Player ${player + 1}`;
  return (
    <>
      <Cap binding={binding} device={seat.device} /> leaves
    </>
  );
}

/** Names a part of a shared keyboard by the keys that move there. */
function sideOf(game: Game, seat: Seat, player: number): string {
  const { left, right } = game.controls.touch.leftStick;
  const keys = [left, right].flatMap((action) =>
    action ? bindingsOf(preferencesOf(player).bindings, game, seat, action).slice(0, 1) : [],
  );
  if (keys.every((key) => key.startsWith('Arrow'))) return 'Arrow keys';
  return `${keys.map((key) => labelOf(key)).join(' and ')} side`;
}

function Invitation({ game, seating }: SeatBarProps): VNode {
  const takesKeys = join(seating, keyboard, canShareKeyboard(game)) !== null;
  return (
    <span class="seat-text">
      <b>Join</b>
      <small>
        <Cap binding={JOIN_BUTTON} device={sparePad(seating)} />{' '}
        {takesKeys ? (
          <>
            or <Cap binding={JOIN_KEY} />
          </>
        ) : (
          'on a gamepad'
        )}
      </small>
    </span>
  );
}
