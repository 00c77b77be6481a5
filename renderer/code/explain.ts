// Turns QuickJS's errors into what happened and what to do about it.
import { CodeFault, STOPPED } from './fault';

export const CODE_FILE = 'code.js';

export interface Thrown {
  name: string;
  message: string;
  stack?: string;
}

interface Scene {
  /** The code that comes before the fault on its line. */
  before: string;
  /** Every name that the player might have meant. */
  names: readonly string[];
}

const PLACE = /code\.js:(\d+)(?::(\d+))?/;
const OUTSIDE =
  /^(Date|performance|window|document|navigator|localStorage|fetch|XMLHttpRequest|WebSocket|require|process|alert|setTimeout|setInterval|requestAnimationFrame)$/;

const WORDINGS: [RegExp, (found: string[], scene: Scene) => string][] = [
  [/^interrupted$/, () => STOPPED.endless],
  [/^(out of memory|string too long)$/, () => STOPPED.memory],
  [/^stack overflow$/, () => STOPPED.deep],
  [/^'(.+)' is not defined$/, ([, name], { names }) => unknownName(name, names)],
  [
    /^(.+) is not initialized$/,
    ([, name]) => `“${name}” is used before the line that makes it. Move that line higher up.`,
  ],
  [
    /^'(.+)' is read-only$/,
    ([, name]) => `“${name}” cannot be changed. If you made it with const, use let instead.`,
  ],
  [
    /^cannot (read|set) property '(.+)' of (\w+)$/,
    ([, verb, key, value], { before }) =>
      `${subjectOf(before, 'Something here')} is ${value}, so there is no “${key}” in it to ${verb}. Check its spelling, or ask with if whether it is there.`,
  ],
  [
    /not a function$/,
    (_, { before }) =>
      `${subjectOf(before, 'Something here')} is not a function, so it cannot have ( ) after it. Check its spelling.`,
  ],
  [/not iterable$/, () => 'This needs a list, and got something else. Check its spelling.'],
  [/^cannot convert to object$/, () => 'This unpacks something that is undefined or null.'],
  [
    /^invalid redefinition/,
    () => 'This name is already taken. To change its value, leave out let.',
  ],
  [/^unexpected end of string$/, () => 'A text begins here and never ends. Add its closing quote.'],
  [
    /^expecting ';'$/,
    () =>
      'Two things are side by side with nothing to join them. Look for a missing sign, comma or dot, or a misspelt word.',
  ],
  [
    /^expecting '(.+)'$/,
    ([, sign]) => `A ${sign} is missing here, or just before. Check the commas too.`,
  ],
  [
    /^unexpected token in expression: '(.+)'$/,
    ([, token]) =>
      `“${token}” makes no sense here. It is one too many, or something is missing before it.`,
  ],
  [
    /^invalid assignment left/,
    () => 'The left of = must be a name. To compare two things, use ===.',
  ],
  [
    /^return not in a function$/,
    () => 'This return is outside any function. Look for a } that comes too early.',
  ],
  [
    /^unexpected character$/,
    () => 'JavaScript does not know one of these signs. Quotes must be straight, like \' or ".',
  ],
];

/** `given` are the names that the arcade gives to this code. */
export function explain(thrown: Thrown, code: string, given: readonly string[]): CodeFault {
  const lines = code.split('\n');
  const place = PLACE.exec(thrown.stack ?? '');
  const line = place && Math.min(lines.length, Number(place[1]));
  if (thrown.name === 'SyntaxError' && place && isAtEnd(lines, place)) {
    const open = unclosedBracket(code);
    if (open) return new CodeFault(`The ${open.sign} on this line is never closed.`, open.line);
  }
  const before = line ? lines[line - 1].slice(0, Number(place[2]) - 1) : '';
  const names = [...given, ...(withoutTexts(code).match(/[A-Za-z_$][\w$]*/g) ?? [])];
  for (const [pattern, word] of WORDINGS) {
    const found = pattern.exec(thrown.message);
    if (found) return new CodeFault(word(found, { before, names }), line);
  }
  const isSyntax = thrown.name === 'SyntaxError';
  return new CodeFault(
    isSyntax ? `This cannot be read as JavaScript (${thrown.message}).` : thrown.message,
    line,
  );
}

function subjectOf(before: string, otherwise: string): string {
  const name = /[A-Za-z_$][\w$.[\]]*$/.exec(before)?.[0];
  return name ? `“${name}”` : otherwise;
}

function unknownName(name: string, names: readonly string[]): string {
  if (OUTSIDE.test(name)) {
    return `There is no “${name}” here: your code has no page, files, network or clock. Count ticks to tell the time.`;
  }
  const meant = names.find((other) => other !== name && isSlipFor(name, other));
  const advice = meant ? `Did you mean “${meant}”?` : `Make it first, as in: let ${name} = 0;`;
  return `Nothing is called “${name}”. ${advice}`;
}

/** Whether two names differ only in their capitals, or by one letter, or by two letters swapped. */
function isSlipFor(typed: string, meant: string): boolean {
  const [a, b] = [typed.toLowerCase(), meant.toLowerCase()];
  if (a === b) return true;
  if (a.length < 3 || b.length < 3) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  const skips = [[1, 1], [1, 0], [0, 1], ...(isSwap ? [[2, 2]] : [])];
  return skips.some(([inA, inB]) => a.slice(at + inA) === b.slice(at + inB));
}

function isAtEnd(lines: string[], [, line, column]: string[]): boolean {
  const [first = '', ...rest] = lines.slice(Number(line) - 1);
  return [first.slice(Number(column) - 1), ...rest].join('').trim() === '';
}

/** The code with its comments and quoted texts blanked out, line for line. */
function withoutTexts(code: string): string {
  const texts = /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`[^`]*`/g;
  return code.replace(texts, (text) => text.replace(/./g, ' '));
}

function unclosedBracket(code: string): { sign: string; line: number } | undefined {
  const open: { sign: string; line: number }[] = [];
  let line = 1;
  for (const sign of withoutTexts(code)) {
    if (sign === '\n') line++;
    else if ('([{'.includes(sign)) open.push({ sign, line });
    else if (')]}'.includes(sign)) open.pop();
  }
  return open.at(-1);
}
