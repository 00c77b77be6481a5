import type { ComponentChildren, VNode } from 'preact';
import type { Source } from '#stage/lesson';

export function Listing({ file, children }: { file: string; children: ComponentChildren }): VNode {
  return (
    <figure class="listing">
      <figcaption>{file}</figcaption>
      <code>{children}</code>
    </figure>
  );
}

interface CodeLineProps {
  tokens: Source['lines'][number];
  number?: number;
  isNew?: boolean;
}

/** A line that is too long wraps under its own indentation. */
export function CodeLine({ tokens, number, isNew }: CodeLineProps): VNode {
  const indent = tokens.at(0)?.text.search(/\S|$/) ?? 0;
  const Line = isNew ? 'ins' : 'span';
  return (
    <Line class="code-line" data-number={number} style={{ '--indent': indent }}>
      <span>
        {tokens.map(({ text, colour }, place) => (
          <span key={place} style={{ color: colour }}>
            {text}
          </span>
        ))}
      </span>
    </Line>
  );
}
