import { histogramRows } from '@codebreaker/engine/results/stats';
import { formatNumber } from '@codebreaker/messages';
import { padStart, widest } from '../terminal/columns.ts';
import type { Page } from '../terminal/screen.ts';

const MAX_BAR = 40;

export interface Bar {
  readonly label: string;
  readonly value: number;
  readonly figure: string;
}

/** The longest bar fills the width, unless its value is under `leastTop`. */
export function renderBars({ style, columns }: Page, bars: readonly Bar[], leastTop = 0): string[] {
  const labelWidth = widest(bars.map(({ label }) => label));
  const room = Math.min(MAX_BAR, Math.max(1, columns - labelWidth - widest(bars.map(({ figure }) => figure)) - 5));
  const top = Math.max(leastTop, ...bars.map(({ value }) => value));
  return bars.map(({ label, value, figure }) => {
    const bar = value > 0 ? `${style.accent('█'.repeat(Math.ceil((room * value) / top)))} ` : '';
    return `  ${padStart(label, labelWidth)}  ${bar}${figure}`;
  });
}

/** `histogram[i]` counts the games won in `i + 1` guesses. */
export function renderHistogram(page: Page, histogram: readonly number[]): string[] {
  const bars = histogramRows(histogram).map(({ guesses, count }) => ({
    label: String(guesses),
    value: count,
    figure: formatNumber(count),
  }));
  return renderBars(page, bars);
}
