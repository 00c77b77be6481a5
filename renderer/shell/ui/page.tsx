import type { ComponentChildren, VNode } from 'preact';
import { back } from '../state/routes';
import { Button } from './button';
import { Prompt } from './prompts';
import './page.css';

interface PageProps {
  title: string;
  children: ComponentChildren;
  /** A game's colour, for a page that belongs to one. */
  accent?: string;
  /** Goes beside the title. */
  aside?: ComponentChildren;
  /** Goes at the bottom right, and never scrolls away. */
  actions?: ComponentChildren;
  /** Goes at the bottom left, in place of the prompts. */
  foot?: ComponentChildren;
  class?: string;
}

/** A whole screen with a title and a way back. Its body scrolls if it must. */
export function Page({ title, children, accent, aside, actions, foot, ...rest }: PageProps): VNode {
  return (
    <section class={`page ${rest.class ?? ''}`} style={{ '--accent': accent }}>
      <header class="page-head">
        <Button icon="back" label="Back" onPress={back} />
        <h1>{title}</h1>
        {aside}
      </header>
      <div class="page-body">{children}</div>
      <footer class="page-foot">
        {foot ?? (
          <div class="prompts">
            <Prompt command="confirm" text="Choose" />
            <Prompt command="back" text="Back" />
          </div>
        )}
        {actions}
      </footer>
    </section>
  );
}

/** A small box in the middle of the screen. */
export function Dialog({ title, children }: Pick<PageProps, 'title' | 'children'>): VNode {
  return (
    <section class="page centred">
      <div class="panel dialog">
        <h1>{title}</h1>
        {children}
      </div>
    </section>
  );
}
