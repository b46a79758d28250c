import type { Rules } from '@codebreaker/engine';
import { pinsOf } from '@codebreaker/engine/feedback';
import type { SplitChart, SplitLine, SplitPicture } from '@codebreaker/solver/words/splits';
import { stripVTControlCharacters } from 'node:util';
import type { Screen } from '../screen.ts';
import { renderBars } from './bars.ts';
import { renderCode } from './board.ts';

/** In fewer columns than this, bars are too short to compare. */
const CHART_COLUMNS = 32;

const widthOf = (line: string) => stripVTControlCharacters(line).length;

/** How each guess splits the codes that fit, side by side if there is room: as bars or, if they are few, as the codes. */
export function printSplits(screen: Screen, rules: Rules, picture: SplitPicture): void {
  const chartsIn = (columns: number) =>
    picture.charts.map((chart) => renderChart({ ...screen, columns: columns - 1 }, rules, chart, picture));
  const half = Math.floor(screen.columns / 2);
  const [left, right] = chartsIn(half);
  if (right && half >= CHART_COLUMNS && [...left!, ...right].every((line) => widthOf(line) < half)) {
    screen.print('', ...beside(left!, right, half));
  } else screen.print(...chartsIn(screen.columns).flatMap((chart) => ['', ...chart]));
  screen.say('', screen.style.dim(picture.caption));
}

function renderChart(screen: Screen, rules: Rules, chart: SplitChart, { largest, charts }: SplitPicture): string[] {
  const { label, guess, lines, rest } = chart;
  const pins = (line: SplitLine) => pinsOf(rules.pegs, line).join('');
  const arrow = ({ isMarked }: SplitLine) => (isMarked ? ' ←' : '');
  const codesOf = (line: SplitLine) =>
    line.codes!.map((code, at) => {
      const text = `  ${(at === 0 ? pins(line) : '').padEnd(rules.pegs)}  ${renderCode(screen, rules, code)}`;
      return at === 0 ? `${text}${line.correct === rules.pegs ? ` ${line.figure}` : ''}${arrow(line)}` : text;
    });
  const barOf = (line: SplitLine) => ({ label: pins(line), value: line.size, figure: line.figure + arrow(line) });
  // Both charts leave the same room for figures, or their bars could not be compared.
  const widest = Math.max(...charts.flatMap(({ lines }) => lines.map((line) => barOf(line).figure.length)));
  const bars = lines.map(barOf).map((bar) => ({ ...bar, figure: bar.figure.padEnd(widest) }));
  return [
    `${label}  ${renderCode(screen, rules, guess)}`,
    ...(lines[0]!.codes ? lines.flatMap(codesOf) : renderBars(screen, bars, largest).map((bar) => bar.trimEnd())),
    ...(rest ? [screen.style.dim(`  ${rest}`)] : []),
  ];
}

function beside(left: readonly string[], right: readonly string[], columns: number): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, at) => {
    const [start = '', end] = [left[at], right[at]];
    return end === undefined ? start : start + ' '.repeat(columns - widthOf(start)) + end;
  });
}
