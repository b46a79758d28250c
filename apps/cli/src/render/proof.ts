import { formatClue, formatPhrase, type Clue, type Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { listOf } from '@codebreaker/engine/words';
import { listTechniques, type Hint, type Step } from '@codebreaker/solver';
import type { Tool } from '../context.ts';
import type { Page } from '../terminal/screen.ts';
import { IN_PINS } from '../words/board.ts';
import { renderPhrase } from './board.ts';
import { renderMarkedRows, renderSigns, type Position } from './marks.ts';
import { renderTallies } from './tallies.ts';
import type { Style } from '../terminal/style.ts';

export const PIN_LEGEND = 'An R pin stands for a correct peg, and a W pin for a misplaced one.';

/**
 * A paragraph for each step, with those inside a supposition indented under it. Given their position, the steps are
 * drawn on their rows, where pegs are drawn.
 */
export function renderSteps(page: Page, steps: readonly Step[], position?: Position): string[] {
  const { style } = page;
  function render(some: readonly Step[], indent: string): string[] {
    const width = Math.max(...some.map(({ label }) => label.length));
    return some.flatMap((step) => {
      const label = `${indent}${step.label.padStart(width)}. `;
      const inner = ' '.repeat(label.length);
      if (step.steps) return [label + step.text, ...render(step.steps, inner), inner + inWords(style, step)];
      const uses = step.uses?.length ? `, from step${step.uses.length > 1 ? 's' : ''} ${listOf(step.uses)}` : '';
      const [sentence, ...rows] = renderStep(page, step, position);
      return [`${label}${sentence} ${style.dim(`(${step.title}${uses})`)}`, ...rows.map((row) => inner + row)];
    });
  }
  return [...(position ? renderSigns(page, position, steps) : []), ...render(steps, '')];
}

/** Its sentence and then its rows, with their marks. Where there are none to draw, its premises are said instead. */
function renderStep(page: Page, step: Step, position?: Position): string[] {
  const rows = position ? renderMarkedRows(page, position, step) : [];
  return position && rows.length > 0 ? [inPegs(page, position.rules, step), ...rows] : [inWords(page.style, step)];
}

/** The reason and the result, for beside the rows that show the rest. */
function inPegs(page: Page, rules: Rules, { lead, conclusion }: Step): string {
  return `${renderPhrase(page, rules, lead)}${page.style.bold(conclusion)}.`;
}

/** What each technique of the steps is, once. */
export function renderLessons(style: Style, rules: Rules, steps: readonly Step[]): string[] {
  const techniquesOf = (some: readonly Step[]): string[] =>
    some.flatMap(({ technique, steps = [] }) => [technique, ...techniquesOf(steps)]);
  const used = techniquesOf(steps);
  return listTechniques({ ...IN_PINS, rules })
    .filter(({ id }) => used.includes(id))
    .map(({ title, lesson }) => `- ${style.dim(`${title}: ${lesson}`)}`);
}

export function suggestProof({ screen, commandName }: Tool, label: string, rules: Rules, clues: readonly Clue[]): void {
  const rows = clues.map((clue) => formatClue(rules, clue)).join(' ');
  screen.suggest(label, `${commandName} explain --board ${rules.key} ${rows}`);
}

/** A hint in lines, with the guess as far as it is built and the rows that do not yet agree with it. */
export function renderHint(page: Page, position: Position, hint: Hint): string[] {
  const { rules, clues } = position;
  const { draft = [], guess } = hint;
  const isBegun = !guess && draft.some((peg) => peg !== null);
  const progress = isBegun
    ? [renderDraft(page.style, rules, draft), ...renderTallies(page.style, rules, clues, draft)]
    : [];
  return [...renderWords(page, position, hint), ...progress];
}

export function renderDraft(style: Style, rules: Rules, draft: NonNullable<Hint['draft']>): string {
  const pegs = draft.map((peg) => (peg === null ? (style.isDrawn ? ' . ' : '.') : style.peg(colorOf(rules, peg))));
  return `So far: ${pegs.join(' ')}`;
}

function renderWords(page: Page, position: Position, { praise, text, step }: Hint): string[] {
  const { style } = page;
  const { rules } = position;
  const lead = `${style.accent('Hint:')} ${praise ? `${praise}. ` : ''}`;
  if (!step) return [lead + formatPhrase(rules, text)];
  const [first, ...rest] = step.steps ? renderSupposition(page, step, position) : renderStep(page, step, position);
  const title = step.steps ? '' : ` ${style.dim(`(${step.title})`)}`;
  return [lead + first + title, ...rest.map((line) => `  ${line}`), ...renderSigns(page, position, [step])];
}

/** Without labels, which would refer to steps that a hint does not show. */
function renderSupposition(page: Page, step: Step, position: Position): string[] {
  const inner = step.steps!.flatMap((one) =>
    (one.steps ? renderSupposition : renderStep)(page, one, position).map(
      (line, at) => (at === 0 ? '- ' : '  ') + line,
    ),
  );
  return [step.text, ...inner, inWords(page.style, step)];
}

/** The step's premises and its last words, with the conclusion in bold. */
export function inWords(style: Style, { premises, text, closing = text, conclusion }: Step): string {
  const sentence = `${closing.slice(0, -conclusion.length - 1)}${style.bold(conclusion)}.`;
  return premises ? `${style.dim(premises)} ${sentence}` : sentence;
}

/** Steps for `--json`. A step's `lead` only repeats its text, with pegs as the library's numbers. */
export function stepsInJson(steps: readonly Step[]): object[] {
  return steps.map((step) => ({ ...step, lead: undefined, steps: step.steps && stepsInJson(step.steps) }));
}
