import { useEffect, useState } from 'preact/hooks';
import { today } from '../../ui/format';

/** A timer set for midnight would miss it after sleep, or a change of clock. */
const LOOK_MS = 1000;

/** The date, which changes at midnight even on a screen that is left open. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return date;
}
