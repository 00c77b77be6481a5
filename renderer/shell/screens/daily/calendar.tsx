import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { DailyDay } from '#formats/dailies';
import { Button } from '../../ui/button';
import { formatDate } from '../../ui/format';
import { Icon } from '../../ui/icon';
import { monthBeside, monthOf, pageOf, streaksOf } from './days';

interface CalendarProps {
  /** The days that the player has played, by date. */
  days: ReadonlyMap<string, DailyDay>;
  today: string;
  picked: string;
  /** The month that the player has turned to, if not today's. */
  turnedTo: Signal<string | null>;
  onPick: (date: string) => void;
}

type LocaleWithWeeks = Intl.Locale & { getWeekInfo(): { firstDay: number } };

function spelt(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(undefined, { ...parts, timeZone: 'UTC' });
}

export function Calendar({ days, today, picked, turnedTo, onPick }: CalendarProps): VNode {
  const month = turnedTo.value ?? monthOf(today);
  const { firstDay } = (new Intl.Locale(navigator.language) as LocaleWithWeeks).getWeekInfo();
  const page = pageOf(month, firstDay);
  const { current, best } = streaksOf(days.keys(), today);
  const figures = {
    Streak: current,
    'Best streak': best,
    Played: days.size,
    Won: [...days.values()].filter(({ isWon }) => isWon).length,
  };
  return (
    <div class="panel column calendar">
      <dl class="streaks">
        {Object.entries(figures).map(([name, count]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <div class="month">
        <Button
          icon="back"
          label="Earlier month"
          onPress={() => (turnedTo.value = monthBeside(month, -1))}
        />
        <b aria-live="polite">{spelt(`${month}-01`, { month: 'long', year: 'numeric' })}</b>
        <Button
          icon="next"
          label="Later month"
          disabled={month >= monthOf(today)}
          onPress={() => (turnedTo.value = monthBeside(month, 1))}
        />
      </div>
      <div class="days" role="group" aria-label="Days">
        {page.slice(0, 7).map((date) => (
          <small key={date} aria-hidden="true">
            {spelt(date, { weekday: 'narrow' })}
          </small>
        ))}
        {page.map((date) => {
          const day = days.get(date);
          const outcome = day && (day.isWon ? 'won' : 'played');
          return (
            <button
              key={date}
              type="button"
              class="day"
              disabled={date > today}
              aria-label={[formatDate(date), outcome].filter(Boolean).join(', ')}
              aria-pressed={date === picked}
              aria-current={date === today && 'date'}
              data-outcome={outcome}
              data-outside={monthOf(date) !== month}
              onClick={() => onPick(date)}
            >
              {Number(date.slice(8))}
              {day && <Icon name={day.isWon ? 'crown' : 'check'} />}
            </button>
          );
        })}
      </div>
    </div>
  );
}
