import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameLoop } from './game-loop';

/** Puts a loop's picture on the page. It fills the nearest positioned ancestor. */
export function GameCanvas({ loop }: { loop: GameLoop }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    host.current?.append(loop.element);
    return () => loop.element.remove();
  }, [loop]);
  return <div ref={host} aria-hidden="true" />;
}
