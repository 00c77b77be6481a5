export function percentile(values: number[], share: number) {
  return values.toSorted((a, b) => a - b)[
    Math.min(values.length - 1, Math.floor(values.length * share))
  ];
}

export function median(values: number[]) {
  return percentile(values, 0.5);
}

/** Prints one figure. With a target, it also says whether that was met. */
export function report(what: string, figure: string, target?: { text: string; isMet: boolean }) {
  const verdict = target ? `${target.isMet ? 'meets' : 'MISSES'} ${target.text}` : '';
  console.log(`  ${what.padEnd(46)} ${figure.padEnd(44)} ${verdict}`.trimEnd());
}

export function atMost(limit: number, value: number, unit: string) {
  return { text: `${limit}${unit} or less`, isMet: value <= limit };
}

export function reportMilliseconds(what: string, value: number, limit?: number) {
  report(
    what,
    `${value.toFixed(0)} ms`,
    limit === undefined ? undefined : atMost(limit, value, ' ms'),
  );
}
