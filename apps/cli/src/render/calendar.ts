import { describeCodeState, nameMonth, WEEKDAYS, type Calendar, type CodeState, type Day } from '@codebreaker/referee';
import { padStart } from '../terminal/columns.ts';
import type { Style } from '../terminal/style.ts';
import { t, text } from '../terminal/words.ts';

const MARKS: Record<CodeState, string> = {
  'to-come': '',
  open: '',
  begun: '~',
  won: '*',
  'won-late': '+',
  missed: 'x',
};

/** A month in 35 columns, and a key to the marks that it has. */
export function renderCalendar({ bold, dim, accent }: Style, { today, month, weeks }: Calendar): string[] {
  const isInMonth = ({ date }: Day) => date.startsWith(month);
  function cell(day: Day): string {
    if (!isInMonth(day)) return ' '.repeat(5);
    const text = `${String(Number(day.date.slice(8))).padStart(3)}${(MARKS[day.code] + (day.puzzleSolved ? 'p' : '')).padEnd(2)}`;
    return day.date === today ? accent(bold(text)) : day.code === 'to-come' ? dim(text) : text;
  }
  const days = weeks.flat().filter(isInMonth);
  const states = [...new Set(days.map(({ code }) => code))].filter((state) => MARKS[state]);
  return [
    ` ${bold(nameMonth(month))}`,
    dim(WEEKDAYS.map((name) => padStart(text(name), 3)).join('  ')),
    ...weeks.map((week) => week.map(cell).join('').trimEnd()),
    ...states.map((state) => dim(` ${MARKS[state]} ${text(describeCodeState(state))}`)),
    ...(days.some(({ puzzleSolved }) => puzzleSolved) ? [dim(` p ${t('results.puzzleSolved')}`)] : []),
  ];
}
