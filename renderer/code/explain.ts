// Turns QuickJS's errors into what happened and what to do about it.
import { COLOURS } from './colours';
import { CodeFault, STOPPED } from './fault';
import { BUTTONS } from './game/screen';
import { isSlipFor, namesIn, unclosedBracket, withoutTexts } from './reading';

export const CODE_FILE = 'code.js';

export interface Thrown {
  name: string;
  message: string;
  stack?: string;
}

interface Scene {
  /** The code that comes before the fault on its line. */
  before: string;
  /** The names that the arcade gives to this code. */
  given: readonly string[];
  /** Every name that the player might have meant. */
  names: readonly string[];
}

const PLACE = /code\.js:(\d+)(?::(\d+))?/;
const VALUES = ['true', 'false', 'null'];
const OUTSIDE =
  /^(Date|performance|window|document|navigator|localStorage|fetch|XMLHttpRequest|WebSocket|require|process|alert|setTimeout|setInterval|requestAnimationFrame)$/;

const WORDINGS: [RegExp, (found: string[], scene: Scene) => string][] = [
  [/^interrupted$/, () => STOPPED.endless],
  [/^(out of memory|string too long)$/, () => STOPPED.memory],
  [/^stack overflow$/, () => STOPPED.deep],
  [/^'(.+)' is not defined$/, ([, name], scene) => unknownName(name, scene)],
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
  [/not a function$/, (_, scene) => notAFunction(scene)],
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
  [/private name$/, () => 'A comment begins with //, and not with #.'],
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
  const isSyntax = thrown.name === 'SyntaxError';
  const slip = isSyntax && place && syntaxSlip(thrown.message, code, place);
  if (slip) return slip;
  const before = line ? lines[line - 1].slice(0, Number(place[2]) - 1) : '';
  const names = [...given, ...VALUES, ...namesIn(code)];
  for (const [pattern, word] of WORDINGS) {
    const found = pattern.exec(thrown.message);
    if (found) return new CodeFault(word(found, { before, given, names }), line);
  }
  return new CodeFault(
    isSyntax ? `This cannot be read as JavaScript (${thrown.message}).` : thrown.message,
    line,
  );
}

/** A function that the arcade would call if it were spelt right. As it is, nothing would happen. */
export function misspeltEntry(code: string, entries: readonly string[]): CodeFault | null {
  const names = namesIn(code);
  const missing = entries.filter((entry) => !names.includes(entry));
  for (const [place, line] of withoutTexts(code).split('\n').entries()) {
    const name = /\bfunction\s+([\w$]+)/.exec(line)?.[1];
    if (!name || names.indexOf(name) !== names.lastIndexOf(name)) continue;
    const meant = missing.find((entry) => isSlipFor(name, entry));
    if (meant) return new CodeFault(`Nothing calls “${name}”. Did you mean “${meant}”?`, place + 1);
  }
  return null;
}

function syntaxSlip(message: string, code: string, [, line, column]: string[]): CodeFault | null {
  const [first = '', ...rest] = code.split('\n').slice(Number(line) - 1);
  const after = [first.slice(Number(column) - 1), ...rest].join('\n').trim();
  if (/^(and|or)\b/.test(after))
    return new CodeFault(
      'In JavaScript, “and” is written && and “or” is written ||.',
      Number(line),
    );
  // The parser notices an open bracket only at the end, or at whatever it next expects.
  const open = unclosedBracket(code);
  const isCause = after === '' || (open?.sign !== '{' && /^expecting '[,)\]]'/.test(message));
  if (!open || !isCause) return null;
  return new CodeFault(`The ${open.sign} on this line is never closed.`, open.line);
}

function notAFunction({ before, given }: Scene): string {
  const subject = subjectOf(before, 'Something here');
  return given.some((name) => subject === `“${name}”` && /^[a-z]/.test(name))
    ? `Your own ${subject} hides the arcade’s function of that name. Give yours another name.`
    : `${subject} is not a function, so it cannot have ( ) after it. Check its spelling.`;
}

function subjectOf(before: string, otherwise: string): string {
  const name = /[A-Za-z_$][\w$.[\]]*$/.exec(before)?.[0];
  return name ? `“${name}”` : otherwise;
}

function unknownName(name: string, { before, names }: Scene): string {
  if (name === 'print') return 'Nothing is called “print”. To write in the console, use log.';
  if ((COLOURS.has(name) || BUTTONS.includes(name)) && /[(,]/.test(before))
    return `Nothing is called “${name}”. If you mean the word, put it in quotes: '${name}'.`;
  if (OUTSIDE.test(name)) {
    return `There is no “${name}” here: your code has no page, files, network or clock. Count ticks to tell the time.`;
  }
  const meant = names.find((other) => other !== name && isSlipFor(name, other));
  const advice = meant ? `Did you mean “${meant}”?` : `Make it first, as in: let ${name} = 0;`;
  return `Nothing is called “${name}”. ${advice}`;
}
