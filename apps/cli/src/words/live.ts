import { formatCode, type Rules } from '@codebreaker/engine';
import { exampleCode } from '@codebreaker/engine/code';
import { colorNoun } from '@codebreaker/engine/rules';
import { listOf } from '@codebreaker/engine/words';

// Which keys do what, and what the signs on the rows mean.

export const KEYS = {
  pins: 'Type the pins, such as 1,0, or count R with ↑↓ and W with ←→.',
  hidden: ({ pegs }: Rules) => `Type the ${pegs} pegs, then Enter.`,
  empty: (rules: Rules) => `Type pegs, such as ${formatCode(rules, exampleCode(rules))}, or use the arrows.`,
  begun: (rules: Rules) => `←→: slot. ↑↓: ${colorNoun(rules)}.`,
  full: (rules: Rules) => `←→: slot. ↑↓: ${colorNoun(rules)}. Enter: play it.`,
  goOn: { hint: 'Enter: next hint. Or type pegs.', show: 'Enter: show me. Or type pegs.', step: 'Enter: next step.' },
  words: (words: readonly string[]) => `Also: ${words.join(', ')}.`,
  firstStep: (steps: number) => `Step 1 of ${steps}. Enter: next. Esc: to the end.`,
  step: (step: number, steps: number) => `Step ${step} of ${steps}. Enter: next. ←: back. Esc: to the end.`,
  more: 'Tab shows the rest.',
  thinking: 'Thinking…',
  sequels: (choices: readonly string[]) => `Next, you can type ${listOf(choices, 'or')}.`,
} as const;

/** How to answer each kind of question. */
export const HOW_TO_ANSWER = {
  stays: 'Type the letter of one that might have.',
  moves: 'Type the letter of one that might have.',
  where: "Type the slot's number.",
  fills: 'Type its letter.',
  out: 'Type its letter.',
  swaps: 'Type a swap, and see which rows agree.',
} as const;

export const SIGN_MEANINGS = {
  R: 'in place',
  W: 'earns a W pin',
  either: 'in the code',
  'not-here': 'not in that slot',
  look: 'counted or compared',
  out: 'out',
  tried: 'what your pegs would earn',
} as const;
