import { formatCode, parseBoard, parseSymbols, type Rules } from '@codebreaker/engine';
import { exampleCode } from '@codebreaker/engine/code';
import { colorNoun, hasBlanks, NAMED_BOARDS } from '@codebreaker/engine/rules';
import { listOf } from '@codebreaker/engine/words';
import { symbolWords } from '@codebreaker/engine/words/board';

// Which keys do what, and what the signs on the rows mean.

/** The terminal shows feedback as pins, so the coach speaks of pins. */
export const IN_PINS = { vocabulary: 'pins' } as const;

/** Each entry of the foot is short enough for 40 columns. In a list, the most useful comes first. */
export const KEYS = {
  pins: ['Type the pins, such as 1,0', '↑↓: count R', '←→: count W'],
  hidden: ({ pegs }: Rules) => [`Type the ${pegs} pegs`],
  empty: (rules: Rules) => [`Type pegs, such as ${formatCode(rules, exampleCode(rules))}`, '←→↑↓: choose'],
  begun: (rules: Rules) => [`←→: slot, ↑↓: ${colorNoun(rules)}`],
  full: ['Enter: play it', '←→↑↓: change'],
  next: { hint: ['Enter: next hint'], show: ['Enter: show me'], step: ['Enter: next step'], answer: ['Enter: answer'] },
  step: (step: number, steps: number) => [
    `Step ${step} of ${steps}`,
    'Enter: next',
    ...(step > 1 ? ['←: back'] : []),
    'Esc: to the end',
  ],
  more: 'Tab: the rest',
  thinking: ['Thinking…'],
  sequels: (choices: readonly string[]) => `Next, you can type ${listOf(choices, 'or')}.`,
} as const;

export const PIN_MEANINGS = { R: 'correct', W: 'misplaced', O: 'no pin' } as const;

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

/** On a board of colors, says what typed digits were taken for and names the board where they stand for themselves. */
export function suggestDigits(rules: Rules): string[] {
  if (colorNoun(rules) !== 'color') return [];
  const count = rules.colors.length - Number(hasBlanks(rules));
  const range = count === 10 ? '0-9' : `1-${count}`;
  const { key } = parseBoard(rules.key, { symbols: parseSymbols(range) });
  const flag = NAMED_BOARDS.includes(key) ? `--board ${key}` : `--symbols ${range}`;
  return [`Digits stand for colors here (1 is ${symbolWords(rules, 0).name}). For a code of digits, use ${flag}`];
}
