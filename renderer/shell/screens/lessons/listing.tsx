import type { VNode } from 'preact';
import type { Source } from '#stage/lesson';
import { Marked } from './prose';

const TYPESCRIPT =
  'This is what the arcade really runs. It is **TypeScript**: JavaScript with a note, such as `: number`, on what kind of thing each name holds. You can read past those.';

export function Listings({ sources }: { sources: readonly Source[] }): VNode {
  return (
    <>
      <div class="prose">
        <Marked text={TYPESCRIPT} />
      </div>
      {sources.map(({ file, lines }, place) => (
        <figure key={place} class="listing">
          <figcaption>
            <span>{file}</span>
            <b>TypeScript</b>
          </figcaption>
          <code>
            {lines.map((tokens, line) => (
              <CodeLine key={line} tokens={tokens} />
            ))}
          </code>
        </figure>
      ))}
    </>
  );
}

/** A line that is too long wraps under its own indentation. */
function CodeLine({ tokens }: { tokens: Source['lines'][number] }): VNode {
  const indent = tokens.at(0)?.text.search(/\S|$/) ?? 0;
  return (
    <span class="code-line" style={{ '--indent': indent }}>
      <span>
        {tokens.map(({ text, colour }, place) => (
          <span key={place} style={{ color: colour }}>
            {text}
          </span>
        ))}
      </span>
    </span>
  );
}
