import { signal } from '@preact/signals';
import { route } from './routes';

export interface Notice {
  text: string;
  tone: 'plain' | 'good' | 'warning';
  /** For one that may stop being true while it is shown. */
  topic?: 'seats';
}

const MAX_SHOWN = 3;
const SHOWN_MS = { plain: 4500, good: 4500, warning: 12_000 };

export const notices = signal<readonly Notice[]>([]);

/** Good news keeps until play stops, where it would only be in the way. */
const heldBack = new Set<string>();

export function releaseNotices(): void {
  const texts = [...heldBack];
  heldBack.clear();
  for (const text of texts) notify(text, 'good');
}

export function withdrawNotices(topic: Notice['topic']): void {
  notices.value = notices.peek().filter((shown) => shown.topic !== topic);
}

/** Says one sentence at the edge of the screen, without interrupting. */
export function notify(
  text: string,
  tone: Notice['tone'] = 'plain',
  topic?: Notice['topic'],
): void {
  if (tone === 'good' && route.peek().name === 'playing') return void heldBack.add(text);
  const notice = { text, tone, topic };
  const others = notices.peek().filter((shown) => shown.text !== text);
  notices.value = [...others, notice].slice(-MAX_SHOWN);
  setTimeout(() => {
    notices.value = notices.value.filter((shown) => shown !== notice);
  }, SHOWN_MS[tone]);
}
