import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Output } from '../output';

/** It takes no room until something is logged, and then follows the latest line. */
export function Console({ output }: { output: Output }): VNode | null {
  const pane = useRef<HTMLDivElement>(null);
  const lines = output.lines.value;
  useLayoutEffect(() => {
    const { current } = pane;
    if (current && current !== document.activeElement) current.scrollTop = current.scrollHeight;
  }, [lines]);
  if (lines.length === 0) return null;
  return (
    <div
      ref={pane}
      class="code-console"
      role="region"
      aria-label="Console"
      tabIndex={0}
      data-scrolls
    >
      {lines.map(({ text, times }, place) => (
        <p key={place}>
          {text}
          {times > 1 && <span class="tag">{times} times</span>}
        </p>
      ))}
    </div>
  );
}
