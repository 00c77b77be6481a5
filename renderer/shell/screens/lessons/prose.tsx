import type { VNode } from 'preact';
import { TICKS_PER_SECOND } from '#formats/limits';
import type { Lesson } from '#stage/lesson';
import './prose.css';

const MARKED = /(`[^`]+`|\*\*[^*]+\*\*)/;
const TICK_PRIMER = `A game moves in small steps called **ticks**. There are ${TICKS_PER_SECOND} in a second.`;

export function Marked({ text }: { text: string }): VNode {
  const parts = text.split(MARKED).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part.startsWith('`')) return <code key={place}>{part.slice(1, -1)}</code>;
    return <strong key={place}>{part.slice(2, -2)}</strong>;
  });
  return <p>{parts}</p>;
}

export function Prose({ lesson }: { lesson: Lesson }): VNode {
  const words = lesson.paragraphs.join(' ');
  // Lessons can be read in any order, so each that speaks of ticks begins by saying what they are.
  const needsTicks = /\bticks?\b/.test(words) && !/\*\*ticks?\*\*/.test(words);
  return (
    <div class="prose">
      {needsTicks && (
        <div class="primer">
          <Marked text={TICK_PRIMER} />
        </div>
      )}
      {lesson.paragraphs.map((text) => (
        <Marked key={text} text={text} />
      ))}
      <div class="try-this">
        <h2>Try this</h2>
        <Marked text={lesson.tryThis} />
      </div>
    </div>
  );
}
