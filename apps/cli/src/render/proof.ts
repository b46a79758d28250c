import { formatClue, formatPhrase, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { listOf } from '@codebreaker/engine/words';
import { listTechniques, type Hint, type Step } from '@codebreaker/solver';
import { nameBet } from '@codebreaker/solver/words/bets/label';
import type { Tool } from '../context.ts';
import { renderMarkedRows, renderSigns, type Position } from './marks.ts';
import type { Style } from './style.ts';

/** The terminal shows feedback as pins, so the coach speaks of pins. */
export const IN_PINS = { vocabulary: 'pins' } as const;

export const PIN_LEGEND = 'An R pin stands for a correct peg, and a W pin for a misplaced one.';

/**
 * A paragraph for each step, with those inside a supposition indented under it. Given their position, and color, the
 * steps are drawn on their rows.
 */
export function renderSteps(style: Style, steps: readonly Step[], position?: Position): string[] {
  function render(some: readonly Step[], indent: string): string[] {
    const width = Math.max(...some.map(({ label }) => label.length));
    return some.flatMap((step) => {
      const label = `${indent}${step.label.padStart(width)}. `;
      const inner = ' '.repeat(label.length);
      if (step.steps) return [label + step.text, ...render(step.steps, inner), inner + inWords(style, step)];
      const uses = step.uses?.length ? `, from step${step.uses.length > 1 ? 's' : ''} ${listOf(step.uses)}` : '';
      const [sentence, ...rows] = renderStep(style, step, position);
      return [`${label}${sentence} ${style.dim(`(${step.title}${uses})`)}`, ...rows.map((row) => inner + row)];
    });
  }
  return [...(position ? renderSigns(style, steps) : []), ...render(steps, '')];
}

/** Its sentence and then its rows, with their marks. Where there are none to draw, its premises are said instead. */
function renderStep(style: Style, step: Step, position?: Position): string[] {
  const rows = position ? renderMarkedRows(style, position, step) : [];
  if (!position || rows.length === 0) return [inWords(style, step)];
  const pegs = (code: Code) => code.map((peg) => style.peg(colorOf(position.rules, peg))).join('');
  const lead = step.lead.map((part) => (typeof part === 'string' ? part : pegs(part))).join('');
  return [`${lead}${style.bold(step.conclusion)}.`, ...rows];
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

/** A hint, its working, and the guess as far as it is built. */
export function renderHint(style: Style, position: Position, hint: Hint): string[] {
  const { rules } = position;
  const { because = [], draft = [], guess } = hint;
  return [
    ...renderWords(style, position, hint),
    ...because.map((line) => `- ${style.dim(line)}`),
    ...(!guess && draft.some((peg) => peg !== null) ? [renderDraft(style, rules, draft)] : []),
  ];
}

export function renderDraft(style: Style, rules: Rules, draft: NonNullable<Hint['draft']>): string {
  const pegs = draft.map((peg) => (peg === null ? (style.isColored ? ' . ' : '.') : style.peg(colorOf(rules, peg))));
  return `So far: ${pegs.join(' ')}`;
}

function renderWords(style: Style, position: Position, { text, step, piece }: Hint): string[] {
  const { rules } = position;
  const lead = `${style.accent('Hint:')} `;
  if (!step) return [lead + (piece ? `${style.dim(`(${nameBet(piece)})`)} ` : '') + formatPhrase(rules, text)];
  const [first, ...rest] = step.steps ? renderSupposition(style, step, position) : renderStep(style, step, position);
  const title = step.steps ? '' : ` ${style.dim(`(${step.title})`)}`;
  return [lead + first + title, ...rest.map((line) => `  ${line}`), ...renderSigns(style, [step])];
}

/** Without labels, which would refer to steps that a hint does not show. */
function renderSupposition(style: Style, step: Step, position: Position): string[] {
  const inner = step.steps!.flatMap((one) =>
    (one.steps ? renderSupposition : renderStep)(style, one, position).map(
      (line, at) => (at === 0 ? '- ' : '  ') + line,
    ),
  );
  return [step.text, ...inner, inWords(style, step)];
}

/** The step's premises and its last words, with the conclusion in bold. */
export function inWords(style: Style, { premises, text, closing = text, conclusion }: Step): string {
  const sentence = `${closing.slice(0, -conclusion.length - 1)}${style.bold(conclusion)}.`;
  return premises ? `${style.dim(premises)} ${sentence}` : sentence;
}
