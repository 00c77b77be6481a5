import { formatTicks } from '#shell/ui/format';
import { report } from '../report';
import type { Outcome } from './lab';

export function mean(values: number[]) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function meanScore(outcomes: Outcome[]) {
  return mean(outcomes.map(({ score }) => score));
}

export function winShare(outcomes: Outcome[]) {
  return mean(outcomes.map(({ wonAt }) => Number(wonAt !== null)));
}

/** Prints a figure, and whether it lies within an aim that may be open at either end. */
function reporter(show: (value: number) => string) {
  return (what: string, value: number, least?: number, most?: number) => {
    const isMet = value >= (least ?? -Infinity) && value <= (most ?? Infinity);
    const ends = [least, most].filter((end) => end !== undefined).map(show);
    const open = least === undefined ? ' or less' : most === undefined ? ' or more' : '';
    const aim = ends.length > 0 ? { text: ends.join(' to ') + open, isMet } : undefined;
    report(what, Number.isNaN(value) ? 'none' : show(value), aim);
  };
}

export const reportShare = reporter((share) => `${Math.round(share * 1000) / 10}%`);
export const reportTime = reporter((ticks) => formatTicks(ticks));
export const reportRatio = reporter((ratio) => `${ratio.toFixed(2)}×`);
export const reportNumber = reporter((value) => String(Math.round(value * 10) / 10));
