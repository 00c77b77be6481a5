import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Projector } from './projector';

/** Puts a projector's picture on the page. It fills the nearest positioned ancestor. */
export function Projection({ projector }: { projector: Projector }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    host.current?.append(projector.element);
    return () => projector.element.remove();
  }, [projector]);
  return <div ref={host} aria-hidden="true" />;
}
