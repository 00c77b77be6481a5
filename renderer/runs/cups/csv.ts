import Papa from 'papaparse';
import type { Round, Table } from '#formats/cup';
import type { Standing } from './standings';
import { standingsOf } from './standings';
import { detailInWords, gameNameOf, helpIn, scoreInWords } from './words';

const ROUND_COLUMNS = ['points', 'place', 'score', 'result', 'tries', 'help'];

type Cell = string | number;

/** What a spreadsheet would take for a formula, a number or a date: a second May is "May 2". */
function notText(locale?: string): RegExp {
  const firsts = Array.from({ length: 12 }, (_, month) => new Date(2000, month));
  const months = ['en', locale].flatMap((language) =>
    (['long', 'short'] as const).flatMap((month) =>
      firsts.map((day) => day.toLocaleString(language, { month }).replace(/\P{L}/gu, '')),
    ),
  );
  const words = [...months, 'e', 'am', 'pm'].filter(Boolean).join('|');
  const numberOrDate = `(?=.*\\d)(\\P{L}|(${words})(?!\\p{L}))+`;
  return new RegExp(`^\\s*[=+\\-@＝＋－＠]|^(true|false|${numberOrDate})$`, 'iu');
}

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
    escapeFormulae: notText(locale),
  });
  return `${Papa.BYTE_ORDER_MARK}${text}\r\n`;
}
