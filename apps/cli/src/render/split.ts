import type { Rules } from '@codebreaker/engine';
import { pinsOf } from '@codebreaker/engine/feedback';
import type { SplitChart, SplitLine, SplitPicture } from '@codebreaker/solver/words';
import type { Page } from '../terminal/screen.ts';
import { text } from '../terminal/words.ts';
import { renderBars } from './bars.ts';
import { renderCode } from './board.ts';
import { beside, padEnd, widest } from '../terminal/columns.ts';

/** In fewer columns than this, bars are too short to compare. */
const CHART_COLUMNS = 32;

/** How each guess splits the codes that fit, side by side if there is room: as bars or, if they are few, as the codes. */
export function renderSplits(page: Page, rules: Rules, picture: SplitPicture): string[] {
  const chartsIn = (columns: number) =>
    picture.charts.map((chart) => renderChart({ ...page, columns: columns - 1 }, rules, chart, picture));
  const half = Math.floor(page.columns / 2);
  const [left, right] = chartsIn(half);
  const charts =
    right && half >= CHART_COLUMNS && widest([...left!, ...right]) < half
      ? [beside(left!, right, half)]
      : chartsIn(page.columns);
  return [...charts.flatMap((chart) => ['', ...chart]), ...page.wrap('', page.style.dim(picture.caption))];
}

function renderChart(page: Page, rules: Rules, chart: SplitChart, { largest, charts }: SplitPicture): string[] {
  const { label, guess, lines, rest } = chart;
  const pins = (line: SplitLine) => pinsOf(rules.pegs, line).join('');
  const arrow = ({ isMarked }: SplitLine) => (isMarked ? ' ←' : '');
  const codesOf = (line: SplitLine) =>
    line.codes!.map((code, at) => {
      const drawn = `  ${(at === 0 ? pins(line) : '').padEnd(rules.pegs)}  ${renderCode(page, rules, code)}`;
      return at === 0 ? `${drawn}${line.correct === rules.pegs ? ` ${text(line.figure)}` : ''}${arrow(line)}` : drawn;
    });
  const barOf = (line: SplitLine) => ({ label: pins(line), value: line.size, figure: text(line.figure) + arrow(line) });
  // Both charts leave the same room for figures, or their bars could not be compared.
  const room = widest(charts.flatMap(({ lines }) => lines.map((line) => barOf(line).figure)));
  const bars = lines.map(barOf).map((bar) => ({ ...bar, figure: padEnd(bar.figure, room) }));
  return [
    `${text(label)}  ${renderCode(page, rules, guess)}`,
    ...(lines[0]!.codes ? lines.flatMap(codesOf) : renderBars(page, bars, largest).map((bar) => bar.trimEnd())),
    ...(rest ? [page.style.dim(`  ${text(rest)}`)] : []),
  ];
}
