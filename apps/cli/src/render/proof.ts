import { formatClue, type Clue, type Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { list, say, sentences, type Sentence, type Value } from '@codebreaker/messages';
import { drawingOf, spotsOn, type Spot } from '@codebreaker/referee/drawing/marks';
import { listTechniques, type Hint, type Step } from '@codebreaker/solver/coach';
import type { Tool } from '../context.ts';
import type { Page } from '../terminal/screen.ts';
import { item, t } from '../terminal/words.ts';
import { renderBoard, renderItems } from './board.ts';
import { renderTallies } from './tallies.ts';
import { explainSpots } from './tray.ts';
import type { Style } from '../terminal/style.ts';

/** The rows that steps are about. */
export interface Position {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
}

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
      if (step.steps)
        return [label + style.words(step.text), ...render(step.steps, inner), inner + wholeStep(style, step)];
      const source = say('terminal.stepSource', { title: step.title, uses: list('and', step.uses ?? []) });
      const [sentence, ...rows] = renderStep(page, step, position);
      return [`${label}${sentence} ${style.dim(source)}`, ...rows.map((row) => inner + row)];
    });
  }
  return [...(position ? renderSigns(page, position, steps) : []), ...render(steps, '')];
}

/** Its sentence and then its rows, with their marks. Where there are none to draw, its premises are said instead. */
function renderStep(page: Page, step: Step, position?: Position): string[] {
  const rows = rowsDrawn(page, step);
  if (!position || rows.length === 0) return [wholeStep(page.style, step)];
  const board = renderBoard(page, position.rules, position.clues, { drawing: drawingOf(step) });
  return [page.style.words(step.text), ...rows.map((row) => board[row]!)];
}

/** The rows that the step reads and has marks on. There are none in lines, as the reader may be a program or a voice. */
function rowsDrawn({ style }: Page, { rows = [], marks }: Step): number[] {
  return style.isDrawn ? rows.filter((row) => marks.some((mark) => mark.row === row)) : [];
}

/** What the signs that the steps use mean. */
function renderSigns(page: Page, { clues }: Position, steps: readonly Step[]): string[] {
  const spotsIn = (step: Step): Spot[] => [
    ...rowsDrawn(page, step).flatMap((row) => spotsOn(clues[row - 1]!, row, drawingOf(step))),
    ...(step.steps ?? []).flatMap(spotsIn),
  ];
  return renderItems(page, explainSpots(page.style, steps.flatMap(spotsIn)));
}

/** The step's premises and its last words. */
export function wholeStep(style: Style, { premises, text, closing = text }: Step): string {
  return style.words(sentences(premises && style.dim(premises), closing));
}

/** What each technique of the steps is, once. */
export function renderLessons(style: Style, steps: readonly Step[]): Sentence[] {
  const techniquesOf = (some: readonly Step[]): string[] =>
    some.flatMap(({ technique, steps = [] }) => [technique, ...techniquesOf(steps)]);
  const used = techniquesOf(steps);
  return listTechniques()
    .filter(({ id }) => used.includes(id))
    .map(({ title, lesson }) => item(style.dim(say('common.defined', { term: title, meaning: lesson }))));
}

export function suggestProof({ screen, ownCommand }: Tool, rules: Rules, clues: readonly Clue[]): void {
  const rows = clues.map((clue) => formatClue(rules, clue)).join(' ');
  screen.suggest(say('puzzle.seeProof'), `${ownCommand} explain --board ${rules.key} ${rows}`);
}

/** A hint in lines, with the guess as far as it is built and the rows that do not yet agree with it. */
export function renderHint(page: Page, position: Position, hint: Hint): Value[] {
  const { rules, clues } = position;
  const { draft = [], guess } = hint;
  const words = renderWords(page, position, hint);
  if (guess || draft.every((peg) => peg === null)) return words;
  return [...words, renderDraft(page.style, rules, draft), ...renderTallies(page.style, rules, clues, draft)];
}

export function renderDraft(style: Style, rules: Rules, draft: NonNullable<Hint['draft']>): string {
  const pegs = draft.map((peg) => (peg === null ? (style.isDrawn ? ' . ' : '.') : style.peg(colorOf(rules, peg))));
  return t('common.soFar', { what: pegs.join(' ') });
}

function renderWords(page: Page, position: Position, { praise, text, step }: Hint): Value[] {
  const { style } = page;
  const lead = sentences(
    style.accent(say('common.label', { label: say('common.hint') })),
    praise && say('common.stop', { words: praise }),
  );
  if (!step) return [sentences(lead, text)];
  const [first, ...rest] = renderUnlabeled(page, step, position);
  const title = !step.steps && style.dim(say('terminal.stepSource', { title: step.title, uses: sentences() }));
  return [sentences(lead, first, title), ...rest.map((line) => `  ${line}`), ...renderSigns(page, position, [step])];
}

/** Labels would refer to steps that a hint does not show. */
function renderUnlabeled(page: Page, step: Step, position: Position): string[] {
  if (!step.steps) return renderStep(page, step, position);
  const asItem = (lines: string[]) => lines.map((line, at) => (at === 0 ? '- ' : '  ') + line);
  const inner = step.steps.flatMap((one) => asItem(renderUnlabeled(page, one, position)));
  return [page.style.words(step.text), ...inner, wholeStep(page.style, step)];
}
