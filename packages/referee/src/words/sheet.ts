import { formatCode, type Code, type Rules } from '@codebreaker/engine';
import { listSymbols, nameBoard } from '@codebreaker/engine/words/board';
import { colorNoun, hasBlanks, type SymbolKind } from '@codebreaker/engine/rules';
import { listOf, plural } from '@codebreaker/engine/words';
import { listTechniques } from '@codebreaker/solver/words/proof/techniques';
import type { Level } from '@codebreaker/solver';
import type { Opener } from '../print/page.ts';

export const SHEET_WORDS = {
  title: 'Codebreaker puzzles',
  name: 'Name',
  rules: 'The rules',
  example: 'A worked example',
  fewerPegs: (pegs: number) => `To keep it short, this code has only ${pegs} pegs.`,
  key: 'Answer key',
  playIt: 'Play this puzzle on the web',
  keyPegsInWords:
    'Each clue is a row. A black key peg stands for one that is right and in the right place, and a white key peg for one that is right but in the wrong place.',
  from: (steps: readonly string[]) => `(From ${listOf(steps)}.)`,
  puzzle: (number: number) => `Puzzle ${number}`,
  level: (level: number) => `Level ${level}`,
};

/** For a reader who has never seen the game. */
export function sheetRules(rules: Rules) {
  const noun = colorNoun(rules);
  const repeats = rules.repeats ? `A ${noun} may be in it more than once.` : `No ${noun} is in it twice.`;
  return {
    aim: `Find the hidden code of ${rules.pegs} pegs. ${repeats} Each row is a guess at it, and only one code fits them all.`,
    correct: `A black key peg means that one peg of the row is the right ${noun}, in the right slot.`,
    misplaced: `A white key peg means that one peg of the row is a ${noun} of the code, but in the wrong slot.`,
    counting: `A row with an empty frame has no ${noun} of the code. Key pegs do not tell which pegs earned them, and no peg of the code counts twice. Beside each puzzle is a column for each slot: cross out the ${noun}s that cannot go there.`,
  };
}

/** Colors are printed as their letters, so each is named. */
export function describeSymbols(rules: Rules): string {
  if (colorNoun(rules) === 'color') {
    return `The colors are ${listOf(rules.colors.map(({ letter, name }) => `${name.toLowerCase()} (${letter})`))}.`;
  }
  return `It is made from the ${listSymbols(rules)}${hasBlanks(rules) ? ', and the blank (_)' : ''}.`;
}

export function describeLesson(rules: Rules, technique: string): string {
  return listTechniques({ rules }).find(({ id }) => id === technique)!.lesson;
}

export function describeExample({ rules, answer }: { rules: Rules; answer: Code }): string {
  return `So the code is ${formatCode(rules, answer)}.`;
}

export function describeOpening(opener: Opener, id: string): string {
  return opener.qrCodeOf
    ? `To play it on the web, scan the square, or type this into a browser: ${opener.openingOf(id)}`
    : `To play it on a computer, type this into a terminal: ${opener.openingOf(id)}`;
}

export function describeOpenings(opener: Opener): string {
  return opener.qrCodeOf
    ? `To play a puzzle on the web, scan its square, or type ${opener.openingOf('ID')} into a browser, with the ID at its foot.`
    : `To play a puzzle on a computer, type "${opener.openingOf('ID')}" into a terminal, with the ID at its foot.`;
}

export function describeTooVaried({
  kind,
  pegs,
  most,
  used,
}: {
  kind: SymbolKind;
  pegs: number;
  most: number;
  used: number;
}): string {
  return `An answer of ${pegs} ${kind}s can use only ${most} different ones, and this one uses ${used}. Repeat some, or make it shorter.`;
}

interface Contents {
  readonly rules: Rules;
  readonly lesson?: { readonly title: string };
  /** The easiest first. */
  readonly puzzles: readonly { readonly level: Level }[];
  readonly seed: number;
}

/** "12 puzzles of levels 1 to 3 on classic. Seed 7." */
export function describeSheet({ rules, lesson, puzzles, seed }: Contents): string {
  const easiest = puzzles[0]!.level;
  const hardest = puzzles.at(-1)!.level;
  const levels = easiest === hardest ? `of level ${easiest}` : `of levels ${easiest} to ${hardest}`;
  const kind = lesson ? `for "${lesson.title}"` : levels;
  return `${plural(puzzles.length, 'puzzle')} ${kind} on ${nameBoard(rules)}. Seed ${seed}.`;
}

interface Shortage extends Pick<Contents, 'lesson'> {
  readonly found: number;
  readonly wanted: number;
  readonly level: number;
}

export function describeTooFew({ found, wanted, level, lesson }: Shortage): string {
  const kind = lesson ? `for "${lesson.title}"` : `of level ${level}`;
  return `This board has too few different puzzles ${kind}: the sheet needs ${wanted}, and the search found ${found}. Ask for fewer, or choose a larger board.`;
}
