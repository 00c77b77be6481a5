import type { VNode } from 'preact';
import type { Lesson } from '#stage/lesson';

const MARKED = /(`[^`]+`|\*\*[^*]+\*\*)/;

function Marked({ text }: { text: string }): VNode {
  const parts = text.split(MARKED).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part.startsWith('`')) return <code key={place}>{part.slice(1, -1)}</code>;
    return <strong key={place}>{part.slice(2, -2)}</strong>;
  });
  return <p>{parts}</p>;
}

export function Prose({ lesson }: { lesson: Lesson }): VNode {
  return (
    <div class="prose">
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
