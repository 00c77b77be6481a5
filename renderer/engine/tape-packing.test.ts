import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { CHANNELS } from './input';
import { Tape } from './tape';
import { packTape, unpackTape } from './tape-packing';

const hand = fc.record(
  Object.fromEntries(CHANNELS.map(({ name, min, max }) => [name, fc.integer({ min, max })])),
);
const packBytes = (bytes) => Buffer.from(deflateSync(bytes)).toString('base64');

test('any inputs come back from packing unchanged', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(hand, hand), { maxLength: 600, size: 'max' }), (inputs) => {
      const tape = Tape.blank(2);
      for (const input of inputs) tape.append(input);
      const unpacked = new Tape(unpackTape(packTape(tape.copy()), 2, inputs.length));
      expect(inputs.map((_, tick) => unpacked.read(tick))).toEqual(inputs);
    }),
    { numRuns: 20 },
  );
});

test.each([
  [packBytes(new Uint8Array(20_000_000)), 'more inputs than it has ticks'],
  [packBytes(new Uint8Array(99)), 'fewer inputs than ticks'],
  [packBytes(new Uint8Array(100).fill(200)), 'no controller can give'],
  ['not base64!', 'damaged'],
])('bad inputs are refused: case %#', (packed, cause) => {
  expect(() => unpackTape(packed, 1, 10)).toThrow(cause);
});
