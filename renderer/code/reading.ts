// What can be told from the text of code that may not parse.

/** Whether two names differ only in their capitals, or by one letter, or by two letters swapped. */
export function isSlipFor(typed: string, meant: string): boolean {
  const [a, b] = [typed.toLowerCase(), meant.toLowerCase()];
  if (a === b) return true;
  if (a.length < 3 || b.length < 3) return false;
  let at = 0;
  while (a[at] === b[at]) at++;
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at];
  const skips = [[1, 1], [1, 0], [0, 1], ...(isSwap ? [[2, 2]] : [])];
  return skips.some(([inA, inB]) => a.slice(at + inA) === b.slice(at + inB));
}

/** The code with its comments and quoted texts blanked out, line for line. */
export function withoutTexts(code: string): string {
  const texts = /\/\/.*|\/\*[^]*?\*\/|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`[^`]*`/g;
  return code.replace(texts, (text) => text.replace(/./g, ' '));
}

export function unclosedBracket(code: string): { sign: string; line: number } | undefined {
  const open: { sign: string; line: number }[] = [];
  let line = 1;
  for (const sign of withoutTexts(code)) {
    if (sign === '\n') line++;
    else if ('([{'.includes(sign)) open.push({ sign, line });
    else if (')]}'.includes(sign)) {
      const last = open.pop();
      if (last && '([{'.indexOf(last.sign) !== ')]}'.indexOf(sign)) return last;
    }
  }
  return open.at(-1);
}

export function namesIn(code: string): string[] {
  return withoutTexts(code).match(/[A-Za-z_$][\w$]*/g) ?? [];
}
