import type { VNode } from 'preact';
import type { Picture } from '#formats/players';
import { COLOURS, FIGURES, STRANGER } from './figures';
import './avatar.css';

const VISITOR_COLOUR = '#aeb2d8';

export function colourOf(picture?: Picture): string {
  return picture ? COLOURS[picture.colour % COLOURS.length].value : VISITOR_COLOUR;
}

/** A player's picture or, with none, a visitor's. It is as large as the text around it asks. */
export function Avatar({ picture }: { picture?: Picture }): VNode {
  const isKnown = picture !== undefined && Object.hasOwn(FIGURES, picture.figure);
  const { behind, body, cream, ink, lines } = isKnown ? FIGURES[picture.figure] : STRANGER;
  return (
    <svg class="avatar" viewBox="0 0 48 48" style={{ color: colourOf(picture) }} aria-hidden="true">
      <path class="avatar-behind" d={behind} />
      <path fill="currentColor" d={body} />
      <path class="avatar-cream" d={cream} />
      <path class="avatar-ink" d={ink} />
      <path class="avatar-lines" d={lines} />
    </svg>
  );
}
