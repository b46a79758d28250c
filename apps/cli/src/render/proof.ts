import { formatClue, formatPhrase, listOf, type Clue, type Rules } from '@codebreaker/engine';
import { listTechniques, type Hint, type Step } from '@codebreaker/solver';
import type { Tool } from '../context.ts';
import type { Style } from './style.ts';

/** The terminal shows feedback as pins, so the coach speaks of pins. */
export const IN_PINS = { vocabulary: 'pins' } as const;

export const PIN_LEGEND = 'An R pin stands for a correct peg, and a W pin for a misplaced one.';

/** A paragraph for each step, with those inside a supposition indented under it. */
export function renderSteps(style: Style, steps: readonly Step[], indent = ''): string[] {
  const width = Math.max(...steps.map(({ label }) => label.length));
  return steps.flatMap((step) => {
    const label = `${indent}${step.label.padStart(width)}. `;
    const inner = ' '.repeat(label.length);
    if (step.steps) {
      return [label + step.text, ...renderSteps(style, step.steps, inner), inner + stressed(style, step)];
    }
    const uses = step.uses?.length ? `, from step${step.uses.length > 1 ? 's' : ''} ${listOf(step.uses)}` : '';
    return `${label}${stressed(style, step)} ${style.dim(`(${step.title}${uses})`)}`;
  });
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

/** A hint in a game, after what the player seemed to know already. */
export function renderHint(style: Style, rules: Rules, { text, step, recap = [] }: Hint): string[] {
  const lead = `${style.accent('Hint:')} `;
  if (!step) return [lead + formatPhrase(rules, text)];
  const known =
    recap.length > 0 ? ['You may have seen this much:', ...recap.map((line) => `- ${style.dim(line)}`)] : [];
  if (!step.steps) return [...known, `${lead}${stressed(style, step)} ${style.dim(`(${step.title})`)}`];
  return [
    ...known,
    lead + step.text,
    ...step.steps.flatMap((inner) => renderAside(style, inner, '')),
    stressed(style, step),
  ];
}

/** Labels would refer to steps that a hint does not show. */
function renderAside(style: Style, step: Step, indent: string): string[] {
  if (!step.steps) return [`${indent}- ${stressed(style, step)}`];
  const inner = step.steps.flatMap((one) => renderAside(style, one, `${indent}  `));
  return [`${indent}- ${step.text}`, ...inner, `${indent}  ${stressed(style, step)}`];
}

/** The step's last words, with the conclusion in bold. */
export function stressed(style: Style, { text, closing = text, conclusion }: Step): string {
  return `${closing.slice(0, -conclusion.length - 1)}${style.bold(conclusion)}.`;
}
