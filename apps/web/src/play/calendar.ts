import { list, say } from '@codebreaker/messages';
import { describeCodeState, nameMonth, WEEKDAYS, type Calendar, type CodeState, type Day } from '@codebreaker/referee';
import { css, type TemplateResult } from 'lit';
import { linkTo } from '../links/links.ts';
import { html } from '../ui/html.ts';

/** A mark as well as a color, for those who cannot tell the colors apart. */
const MARKS: Record<CodeState, string> = {
  'to-come': '',
  open: '',
  begun: '…',
  won: '✓',
  'won-late': '✓',
  missed: '×',
};

/** Each day that has begun is a link to its code, and `shown` is the one on screen. */
export function calendarTable({ today, month, weeks }: Calendar, shown: string): TemplateResult {
  function cell({ date, code, puzzleSolved }: Day) {
    const number = Number(date.slice(8));
    if (code === 'to-come') return html`<td><span class="day to-come">${number}</span></td>`;
    return html`<td>
      <a
        class="day ${code} ${date === today ? 'today' : ''} ${puzzleSolved ? 'puzzled' : ''}"
        href=${date === today ? './?daily' : linkTo({ daily: date })}
        aria-label=${say('results.day', { date: new Date(date), isToday: date === today, state: list('comma', [describeCodeState(code), puzzleSolved && say('results.puzzleSolved')]) })}
        aria-current=${date === shown ? 'page' : 'false'}
        >${number}<small aria-hidden="true">${MARKS[code]}</small></a
      >
    </td>`;
  }
  return html`<table class="calendar" aria-label=${nameMonth(month)}>
    <thead>
      <tr>
        ${WEEKDAYS.map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${weeks.map(
        (week) =>
          html`<tr>
            ${week.map(cell)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

export const calendarStyles = css`
  .calendar {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    text-align: center;
  }
  .calendar th {
    color: var(--muted);
    font-size: min(0.75rem, 5vw);
    font-weight: 500;
  }
  .calendar td {
    padding: 1px;
  }
  .day {
    position: relative;
    display: grid;
    align-content: center;
    min-height: 42px;
    border: 2px solid transparent;
    border-radius: 10px;
    font-size: min(0.9375rem, 6vw);
    line-height: 1.1;
    text-decoration: none;
  }
  .day small:empty {
    display: none;
  }
  a.day {
    background: var(--inset);
  }
  a.day.won {
    background: var(--best);
    color: var(--on-ink);
  }
  .day.puzzled::after {
    content: '';
    position: absolute;
    top: 3px;
    right: 3px;
    border: 3px solid;
    border-radius: 50%;
  }
  .day.to-come {
    color: var(--muted);
  }
  .day.today {
    font-weight: 700;
  }
  .day[aria-current='page'] {
    border-color: var(--ink);
  }
  @media (forced-colors: active) {
    .day:not([aria-current='page']) {
      border-color: Canvas;
    }
  }
`;
