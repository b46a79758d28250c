import { fits, score, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { listCandidates } from '../codes/candidates.ts';
import { countOf } from '../deduction/row.ts';
import type { LessonId } from './lesson.ts';

/** What a player has in front of them. */
export interface Situation {
  readonly clues: readonly Clue[];
  /** Every code of the board, and those that fit the rows. */
  readonly all: readonly Code[];
  readonly fitting: readonly Code[];
}

/** The guesses that a lesson's rule allows, or none where it has nothing to say. */
type Method = (situation: Situation) => readonly Code[];

/** As many codes as a person can list and compare. */
const FEW = 6;

export function situationOf(rules: Rules, clues: readonly Clue[]): Situation {
  const all = listCandidates(rules, []);
  return clues.reduce(afterClue, { clues: [], all, fitting: all });
}

export function afterClue({ clues, all, fitting }: Situation, clue: Clue): Situation {
  return { clues: [...clues, clue], all, fitting: fitting.filter((code) => fits(code, clue)) };
}

export const countColors = (code: Code): number => new Set(code).size;

/** Four pegs of three colors. */
const isPairAndSingles = (code: Code) => countColors(code) === 3;

/** How many different feedbacks these codes would give a guess. */
export function countParts(codes: readonly Code[], guess: Code): number {
  const feedbacks = codes.map((code) => score(code, guess));
  return new Set(feedbacks.map(({ correct, misplaced }) => correct * 10 + misplaced)).size;
}

function tellApart({ all, fitting }: Situation): readonly Code[] {
  if (fitting.length > FEW) return [];
  const parts = fitting.map((guess) => countParts(fitting, guess));
  const most = Math.max(...parts);
  // With only two codes alike, the chance of winning at once makes up for them.
  const outsiders =
    most < fitting.length - 1 ? all.filter((guess) => countParts(fitting, guess) === fitting.length) : [];
  return outsiders.length > 0 ? outsiders : fitting.filter((_, at) => parts[at] === most);
}

/** Which pegs of the opening a second guess keeps, and how many of them stay in their slots. */
export interface Pattern {
  readonly from: 'pair' | 'singles';
  readonly stay: number;
  readonly move: number;
}

export function patternFor({ correct, misplaced }: Clue): Pattern {
  const kept = Math.min(2, correct + misplaced);
  if (correct === 0) return { from: 'singles', stay: 0, move: kept };
  const move = Math.min(1, misplaced);
  return { from: 'pair', stay: kept - move, move };
}

/** Whether the pegs that a second guess takes from the opening are those of its pattern. */
export function keepsPattern(opening: Clue, guess: Code): boolean {
  const { from, stay, move } = patternFor(opening);
  const kept = guess.filter((color) => opening.guess.includes(color));
  const isRightKind = (color: number) =>
    from === 'pair' ? countOf(color, opening.guess) === 2 : countOf(color, opening.guess) * countOf(color, kept) === 1;
  return kept.length === stay + move && kept.every(isRightKind) && score(guess, opening.guess).correct === stay;
}

function followPattern({ clues, all, fitting }: Situation): readonly Code[] {
  const opening = clues[0];
  if (clues.length !== 1 || !isPairAndSingles(opening!.guess) || fitting.length <= FEW) return [];
  return all.filter((guess) => isPairAndSingles(guess) && keepsPattern(opening!, guess));
}

export const METHODS: Record<LessonId, Method> = {
  'fit-every-row': ({ fitting }) => fitting,
  'open-with-a-pair': ({ clues, all }) => (clues.length === 0 ? all.filter(isPairAndSingles) : []),
  'vary-your-colors': ({ clues, fitting }) => (clues.length > 0 ? fitting.filter((code) => countColors(code) > 2) : []),
  'last-codes': tellApart,
  'second-guess': followPattern,
};

/** What a player who has learned these lessons may guess. The last of them that has something to say decides. */
export function allowedBy(learned: readonly LessonId[], situation: Situation): readonly Code[] {
  for (const id of learned.toReversed()) {
    const guesses = METHODS[id](situation);
    if (guesses.length > 0) return guesses;
  }
  return situation.fitting;
}
