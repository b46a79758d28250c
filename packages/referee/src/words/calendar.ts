import { minutesToNextDay, type CodeState } from '../games/calendar.ts';

// What both apps say of the calendar.

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

export const CODE_STATES: Record<CodeState, string> = {
  'to-come': 'still to come',
  open: 'not played',
  begun: 'begun',
  won: 'won',
  'won-late': 'won on another day',
  missed: 'not broken',
};

/** "December 2026". */
export function nameMonth(month: string): string {
  return new Date(`${month}-01`).toLocaleDateString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

/** "7 h 5 min". */
export function timeToNextDay(now: Date): string {
  const minutes = minutesToNextDay(now);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ''}${minutes % 60} min`;
}
