import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { requireGame } from '#games/catalogue';
import { keyboard, touchScreen } from './device';
import { offerCommandOf } from './hands';
import { closeGaps, leave, openSeating, pressJoin, swap } from './joining';
import { connectPads, pads } from './pad-list';
import { noteSeats, recallSeats } from './seat-notes';
import { hasLostPad, holdersOf, reservePads, seatAt } from './seats';

const at = (index, id = 'One model') => ({ id, index });
const devicesIn = (seating) => seating.map(({ device }) => device);
/** `toEqual` would take any two idle pads for the same. */
const names = (seating) =>
  seating.map(({ device, scheme }) =>
    device === keyboard ? scheme : (device?.place.index ?? null),
  );
const joinAll = (seating, devices, sharesKeys = true) =>
  devices.reduce((before, device) => pressJoin(before, [device], sharesKeys) ?? before, seating);

let first, second;
beforeEach(() => {
  pads.value = [];
  [first, second] = connectPads([at(0), at(1)]);
});

describe('joining', () => {
  test('whoever opened the screen is player 1, whether or not they press to join', () => {
    expect(names(joinAll(openSeating(2, first), [second]))).toEqual([0, 1]);
    expect(names(joinAll(openSeating(2, first), [first, second]))).toEqual([0, 1]);
  });

  test('two pads take both seats from the mouse that opened the screen', () => {
    expect(names(joinAll(openSeating(2, keyboard), [second, first]))).toEqual([1, 0]);
  });

  test('a seat that was asked for is never taken', () => {
    const full = joinAll(openSeating(2, first), [first, second]);
    expect(pressJoin(full, [keyboard], true)).toBeNull();
  });

  test('a second press leaves, and the keyboard is whole again', () => {
    const shared = joinAll(openSeating(2, keyboard), [keyboard]);
    expect(names(shared)).toEqual(['shared1', 'shared2']);
    expect(names(swap(shared))).toEqual(['shared2', 'shared1']);
    expect(names(joinAll(shared, [keyboard]))).toEqual(['keys', null]);
    expect(names(closeGaps(leave(shared, 0)))).toEqual(['keys', null]);
  });

  test('a pad that is shown twice takes one seat, whichever copy speaks first', () => {
    expect(names(pressJoin(openSeating(2, first), [second, first], true))).toEqual([0, null]);
  });

  test('any presses leave each of any number of seats with controls of its own', () => {
    const presses = fc.array(fc.nat(3), { maxLength: 12 });
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 4 }), presses, fc.boolean(), (seats, order, shares) => {
        const devices = order.map((each) => [keyboard, touchScreen, first, second][each]);
        const seating = joinAll(openSeating(seats, devices[0] ?? keyboard), devices, shares);
        const notes = noteSeats(seating).filter((note) => note !== 'empty');
        expect(seating).toHaveLength(seats);
        expect(notes).toEqual([...new Set(notes)]);
        expect(noteSeats(recallSeats(noteSeats(seating), seats))).toEqual(noteSeats(seating));
      }),
    );
  });
});

describe('a seat stays with its holder', () => {
  test('through a flat battery, and not for a spare pad or another model', () => {
    const [spare] = connectPads([at(0), at(1), at(2)]);
    const seating = [second, spare].map(seatAt);
    reservePads(seating);
    connectPads([at(2)]);
    connectPads([at(2), at(1, 'Another model')]);
    expect(seating.map(hasLostPad)).toEqual([true, false]);
    connectPads([at(0), at(1, 'Another model'), at(2)]);
    expect(names(seating)).toEqual([0, 2]);
    expect(seating.some(hasLostPad)).toBe(false);
  });

  test('through a new launch, whichever pad wakes first', () => {
    const notes = noteSeats([second, first].map(seatAt));
    pads.value = [];
    connectPads([at(0)]);
    const seating = recallSeats(notes, 2);
    reservePads(seating);
    expect(seating.map(hasLostPad)).toEqual([true, false]);
    connectPads([at(0), at(3)]);
    expect(names(seating)).toEqual([3, 0]);
  });

  test('on a shared keyboard, though pads are plugged in', () => {
    const seating = recallSeats(['shared1', 'shared2'], 2);
    expect(names(seating)).toEqual(['shared1', 'shared2']);
    expect(holdersOf(seating, first)).toEqual([]);
  });

  test('and nobody is guessed into a seat that has no note', () => {
    expect(devicesIn(recallSeats(['from a later version'], 2))).toEqual([null, null]);
  });
});

test('on a shared keyboard, a key works one player’s cards alone', () => {
  const seating = recallSeats(['shared1', 'shared2'], 2);
  const meanings = (key) =>
    seating.map((seat) => offerCommandOf({}, requireGame('invaders'), seat, key));
  expect(['KeyD', 'ArrowLeft', 'KeyS', 'ArrowUp'].map(meanings)).toEqual([
    ['right', undefined],
    [undefined, 'left'],
    ['confirm', undefined],
    [undefined, 'confirm'],
  ]);
});
