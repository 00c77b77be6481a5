// Moves the focus by where things are on the screen, so that no menu needs a map of its own.
import type { Direction } from './commands';

const FOCUSABLE = ':is(button, input, [tabindex]):not(:disabled, [tabindex="-1"])';
/** A step to the side counts this many times a step ahead. */
const SIDEWAYS_COST = 3;
const SCROLL_SHARE = 0.4;

export function focusables(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => element.checkVisibility() && !element.closest('[inert]'),
  );
}

export function focusOn(element: HTMLElement | null | undefined): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
}

/** The control marked `data-first`, or else the first. */
export function focusFirst(): void {
  const all = focusables();
  focusOn(all.findLast((element) => element.matches('[data-first="true"]')) ?? all[0]);
}

/** Returns whether anything moved. */
export function moveFocus(direction: Direction): boolean {
  const from = document.activeElement;
  if (!(from instanceof HTMLElement) || from === document.body) {
    focusFirst();
    return true;
  }
  if (from.matches('[data-scrolls]') && scroll(from, direction)) return true;
  const box = from.getBoundingClientRect();
  // What has scrolled out of view overlaps the things around its pane, so the pane comes first.
  const pane = scrollingPaneOf(from);
  const others = focusables().filter((element) => element !== from);
  const inPane = others.filter((element) => pane?.contains(element));
  const inView = others.filter((element) => !pane?.contains(element) && isInView(element));
  const next = nearest(box, inPane, direction) ?? nearest(box, inView, direction);
  focusOn(next);
  return next !== undefined || (pane !== null && scroll(pane, direction));
}

function nearest(
  from: DOMRect,
  elements: HTMLElement[],
  direction: Direction,
): HTMLElement | undefined {
  const costs = elements.map((element) => costOf(from, element.getBoundingClientRect(), direction));
  const least = Math.min(...costs);
  return least === Infinity ? undefined : elements[costs.indexOf(least)];
}

function costOf(from: DOMRect, to: DOMRect, direction: Direction): number {
  const ahead = {
    up: from.top - to.bottom,
    down: to.top - from.bottom,
    left: from.left - to.right,
    right: to.left - from.right,
  }[direction];
  if (ahead < -4) return Infinity;
  const isUpright = direction === 'up' || direction === 'down';
  const [near, far] = isUpright ? (['left', 'right'] as const) : (['top', 'bottom'] as const);
  const aside = Math.max(0, to[near] - from[far], from[near] - to[far]);
  const offCentre = Math.abs(to[near] + to[far] - from[near] - from[far]);
  // Up and down never skip a row, however far to the side its controls are.
  return ahead + aside * (isUpright ? 0.05 : SIDEWAYS_COST) + offCentre * 0.005;
}

function scrollingPaneOf(element: HTMLElement): HTMLElement | null {
  for (let pane = element.parentElement; pane; pane = pane.parentElement) {
    const overflows = pane.scrollHeight > pane.clientHeight + 1;
    if (overflows && getComputedStyle(pane).overflowY === 'auto') return pane;
  }
  return null;
}

function isInView(element: HTMLElement): boolean {
  const pane = scrollingPaneOf(element)?.getBoundingClientRect();
  const box = element.getBoundingClientRect();
  return !pane || (box.bottom > pane.top && box.top < pane.bottom);
}

function scroll(pane: HTMLElement, direction: Direction): boolean {
  const [top, left] = [pane.scrollTop, pane.scrollLeft];
  const reach = (direction === 'up' || direction === 'left' ? -1 : 1) * SCROLL_SHARE;
  if (direction === 'up' || direction === 'down') pane.scrollTop += reach * pane.clientHeight;
  else pane.scrollLeft += reach * pane.clientWidth;
  return pane.scrollTop !== top || pane.scrollLeft !== left;
}
