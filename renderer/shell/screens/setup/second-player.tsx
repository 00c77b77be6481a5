import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Game } from '#games/game';
import { COMMANDS, means } from '../../input/commands';
import type { Device } from '../../input/device';
import { keyboard, lastDevice } from '../../input/device';
import { connectedPads } from '../../input/pads';
import { usePresses } from '../../input/presses';
import type { Seating } from '../../input/seats';
import { seatSecondPlayer } from '../../input/seats';
import { Hints } from '../play/hints';
import { notify } from '../../state/notices';
import { Button } from '../../ui/button';
import { Cap } from '../../ui/prompts';

function describe(seats: NonNullable<Seating>): string {
  if (seats[0].device === seats[1].device) return 'You share the keyboard.';
  const [first, second] = seats.map(({ scheme }) => (scheme === 'pad' ? 'gamepad' : 'keyboard'));
  return `Player 1: ${first}. Player 2: ${second}.`;
}

export function SecondPlayer({ game, seating }: { game: Game; seating: Signal<Seating> }): VNode {
  const toggle = (joiner: Device): void => {
    const seats = seating.value ? null : seatSecondPlayer(game, lastDevice.value, joiner);
    if (!seating.value && !seats) notify(`Two players need a gamepad for ${game.name}.`);
    seating.value = seats;
  };
  usePresses(({ binding, device, repeats }) => {
    if (!means(binding, 'join')) return false;
    if (!repeats) toggle(device);
    return true;
  });
  const freeDevice = (): Device =>
    connectedPads().find((pad) => pad !== lastDevice.value) ?? keyboard;
  const seats = seating.value;
  const [key, button] = COMMANDS.join;
  return (
    <div class="column second-player">
      <Button icon="pad" pressed={seats !== null} onPress={() => toggle(freeDevice())}>
        Two players
      </Button>
      {seats ? (
        <>
          <small role="status">{describe(seats)}</small>
          <Hints game={game} seating={seats} />
        </>
      ) : (
        <small>
          Player 2 joins with <Cap binding={button} /> on a gamepad or <Cap binding={key} />
        </small>
      )}
    </div>
  );
}
