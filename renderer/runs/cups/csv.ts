import Papa from 'papaparse';
import type { Round, Table } from '#formats/cup';
import type { Standing } from './standings';
import { standingsOf } from './standings';
import { detailInWords, gameNameOf, helpIn, scoreInWords } from './words';

/** What a spreadsheet would take for a formula or, like 007 and 1/2, for a number or a date. */
const NOT_TEXT = /^\s*[=+\-@＝＋－＠]|^[\d\s.,:/%eE+-]*\d[\d\s.,:/%eE+-]*$|^(true|false)$/i;
const ROUND_COLUMNS = ['points', 'place', 'score', 'result', 'tries', 'help'];

type Cell = string | number;

function roundCells(round: Round, at: number, { entrant, rounds }: Standing): Cell[] {
  const [{ best, tries }, placed] = [entrant.entries[at], rounds[at]];
  if (!best || !placed) return [0, '', '', '', tries, ''];
  const score = best.result.rank === null ? '' : best.result.score;
  const words = `${scoreInWords(round, best)} (${detailInWords(round, best)})`;
  return [placed.points, placed.place, score, words, tries, helpIn([best]).join(' ')];
}

/** Where a comma is the decimal mark, spreadsheets expect semicolons. Excel needs the BOM for UTF-8. */
export function tableAsCsv(table: Table, locale?: string): string {
  const { rounds } = table.cup;
  const headings = rounds.flatMap((round, at) =>
    ROUND_COLUMNS.map((column) => `Round ${at + 1} ${gameNameOf(round)} ${column}`),
  );
  const rows = standingsOf(table).map((row): Cell[] => [
    row.place,
    row.entrant.name,
    row.points,
    ...rounds.flatMap((round, at) => roundCells(round, at, row)),
  ]);
  const text = Papa.unparse([['Place', 'Name', 'Points', ...headings], ...rows], {
    delimiter: (0.5).toLocaleString(locale).includes(',') ? ';' : ',',
    quotes: (cell) => typeof cell === 'string' && cell !== '',
    escapeFormulae: NOT_TEXT,
  });
  return `${Papa.BYTE_ORDER_MARK}${text}\r\n`;
}
