import { localDate } from '@codebreaker/engine/calendar';

/** Calls back when the date changes. Timers sleep with their tab, so coming back to it checks too. */
export function onNewDay(listener: () => void): void {
  let today = localDate(new Date());
  const check = () => {
    if (today === localDate(new Date())) return;
    today = localDate(new Date());
    listener();
  };
  setInterval(check, 10_000);
  for (const type of ['visibilitychange', 'focus']) addEventListener(type, check);
}
