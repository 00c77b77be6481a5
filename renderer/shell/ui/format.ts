import { TICKS_PER_SECOND } from '#formats/limits';

/** Such as 3:07, or 1:03:07. */
export function formatTicks(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const rest = twoDigits(seconds % 60);
  return hours > 0 ? `${hours}:${twoDigits(minutes)}:${rest}` : `${minutes}:${rest}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}

export function formatDate(date: string): string {
  // A bare date would be read as midnight in Greenwich, which is yesterday in Maine.
  const moment = new Date(date.includes('T') ? date : `${date}T12:00`);
  return moment.toLocaleDateString(undefined, { day: 'numeric', month: 'short', year: 'numeric' });
}

/** The date on the player's own calendar. */
export function today(): string {
  const now = new Date();
  return [now.getFullYear(), now.getMonth() + 1, now.getDate()].map(twoDigits).join('-');
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0');
}
