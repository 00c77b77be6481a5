import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface ProjectionProps {
  element: HTMLElement;
  label: string;
  onClick?: () => unknown;
}

/** Puts a picture that is drawn elsewhere on the page. It fills the nearest positioned ancestor. */
export function Projection({ element, label, onClick }: ProjectionProps): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    host.current?.append(element);
    return () => element.remove();
  }, [element]);
  return <div ref={host} class="projection" role="img" aria-label={label} onClick={onClick} />;
}
