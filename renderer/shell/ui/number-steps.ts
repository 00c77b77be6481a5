import { clamp } from '#engine/maths';

export interface Range {
  min: number;
  max: number;
  step: number;
  /** Takes only whole numbers. */
  whole?: boolean;
}

/** A held key moves ten times as far after each so many repeats. */
const REPEATS_FOR_EACH_TENFOLD = 10;
const LONGEST_STRIDE_SHARE = 1 / 25;

/** Takes off the dust that sums of tenths leave. */
function tidy(value: number): number {
  return Number(value.toPrecision(12));
}

/** One press is one step, and a held one goes on in longer strides, by round numbers. */
export function nudged(value: number, range: Range, way: 1 | -1, repeats: number): number {
  const { min, max, step } = range;
  const mostTenfolds = Math.floor(Math.log10(((max - min) * LONGEST_STRIDE_SHARE) / step));
  const tenfolds = clamp(
    Math.floor(repeats / REPEATS_FOR_EACH_TENFOLD),
    0,
    Math.max(0, mostTenfolds),
  );
  const stride = step * 10 ** tenfolds;
  const origin = tenfolds === 0 ? min : 0;
  const strides = Number(((value - origin) / stride).toFixed(6));
  const next = way > 0 ? Math.floor(strides) + 1 : Math.ceil(strides) - 1;
  return clamp(tidy(Number((origin + next * stride).toFixed(12))), min, max);
}

/** Reads "1,500", "1 500" and "0,25" as people mean them. Null is no number at all. */
export function parseNumber(text: string): number | null {
  const bare = text.replace(/\s/g, '').replace('−', '-');
  const hasThousands = /^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(bare);
  const plain = hasThousands ? bare.replaceAll(',', '') : bare.replace(',', '.');
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : null;
}

/** The nearest value that the range allows. A typed number need not fall on a step. */
export function fitted(value: number, { min, max, whole }: Range): number {
  return clamp(whole ? Math.round(value) : value, min, max);
}
