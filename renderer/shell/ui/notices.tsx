import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { notices, releaseNotices } from '../state/notices';
import { route } from '../state/routes';
import { clearestSpot } from './clear-spot';
import './notices.css';

const CONTROLS = 'button, input, [tabindex="0"]';
const READING = 'h1, h2, p, small, kbd, li, .field-label';
/** Screens change under a notice without telling it. */
const RECHECK_MS = 250;

function boxesOf(selector: string): DOMRect[] {
  return [...document.querySelectorAll(`main :is(${selector})`)]
    .filter((element) => element.checkVisibility() && !element.closest('.unseen'))
    .map((element) => element.getBoundingClientRect());
}

/** Finds the notices a place that covers no control. If there is none, the screen makes room. */
function place(element: HTMLElement): void {
  const { dataset, style } = element;
  if (dataset.place === 'docked') return;
  const spot = clearestSpot({
    size: element.getBoundingClientRect(),
    room: { width: innerWidth, height: innerHeight },
    controls: boxesOf(CONTROLS),
    reading: boxesOf(READING),
    current: dataset.place === 'floating' ? element.getBoundingClientRect() : undefined,
  });
  dataset.place = spot ? 'floating' : 'docked';
  if (spot === null) return;
  style.setProperty('--x', `${spot.x}px`);
  style.setProperty('--y', `${spot.y}px`);
}

export function Notices(): VNode {
  const element = useRef<HTMLDivElement>(null);
  const isPlaying = route.value.name === 'playing';
  const shown = isPlaying ? notices.value.slice(-1) : notices.value;
  useSignalEffect(() => {
    if (route.value.name !== 'playing') releaseNotices();
  });
  useLayoutEffect(() => {
    const box = element.current as HTMLDivElement;
    box.dataset.place = isPlaying ? 'edge' : '';
    if (isPlaying || shown.length === 0) return;
    place(box);
    const timer = setInterval(() => place(box), RECHECK_MS);
    return () => clearInterval(timer);
  }, [notices.value, route.value]);
  return (
    <div ref={element} class="notices" role="status">
      {shown.map(({ text, tone }) => (
        <p key={text} class={`notice ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
