import { signal } from '@preact/signals';

export interface Notice {
  text: string;
  tone: 'plain' | 'good' | 'warning';
}

const MAX_SHOWN = 3;
const SHOWN_MS = { plain: 4500, good: 4500, warning: 12_000 };

export const notices = signal<readonly Notice[]>([]);

/** Says one sentence at the edge of the screen, without interrupting. */
export function notify(text: string, tone: Notice['tone'] = 'plain'): void {
  const notice = { text, tone };
  const others = notices.value.filter((shown) => shown.text !== text);
  notices.value = [...others, notice].slice(-MAX_SHOWN);
  setTimeout(() => {
    notices.value = notices.value.filter((shown) => shown !== notice);
  }, SHOWN_MS[tone]);
}
