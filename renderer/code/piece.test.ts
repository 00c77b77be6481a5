import { expect, test } from 'vitest';
import { MAX_CREATION_KILOBYTES } from '#formats/limits';
import { MAX_CODE_LETTERS } from './limits';
import { MAX_VERSIONS, newPiece, withCode } from './piece';

const at = (minutes) => new Date(Date.UTC(2030, 0, 1) + minutes * 60_000);
const begun = (code) => newPiece({ use: 'game', name: 'Mine', code }, at(0));
const codesOf = ({ versions }) => versions.map(({ code }) => code);

test('typing keeps a version every two minutes, and before any large loss', () => {
  const long = 'x'.repeat(200);
  let piece = begun('a');
  for (const [code, minutes] of [
    ['b', 0.1],
    ['c', 0.2],
    [long, 2.1],
    ['', 2.15],
  ]) {
    piece = withCode(piece, code, at(minutes));
  }
  expect(codesOf(piece)).toEqual([long, 'c', 'a']);
});

test('pasting longer code over it keeps a version, but typing in a long line does not', () => {
  const mine = `${'x'.repeat(90)}\ndraw();`;
  let piece = begun('a');
  for (const code of [mine, `y${mine}`, 'theirs();\n'.repeat(40)]) {
    piece = withCode(piece, code, at(0.1));
  }
  expect(codesOf(piece)).toEqual([`y${mine}`, 'a']);
});

test('a long history is thinned, but keeps its first and its latest', () => {
  let piece = begun('0');
  for (let edit = 1; edit <= 200; edit++) piece = withCode(piece, String(edit), at(edit * 3));
  expect(piece.versions).toHaveLength(MAX_VERSIONS);
  expect(codesOf(piece).slice(0, 3)).toEqual(['199', '198', '197']);
  expect(codesOf(piece).at(-1)).toBe('0');
});

test('the longest code, in any script, still fits the store with a version', () => {
  let piece = begun('');
  for (const [minutes, letter] of [...'語彙集合'].entries()) {
    piece = withCode(piece, letter.repeat(MAX_CODE_LETTERS), at(minutes), true);
  }
  expect(Buffer.byteLength(JSON.stringify(piece))).toBeLessThan(MAX_CREATION_KILOBYTES * 1024);
  expect(piece.versions[0].code[0]).toBe('集');
});
