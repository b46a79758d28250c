import type { FeedbackReader } from '../notation/clue.ts';
import { preferring } from '../notation/feedback-reading.ts';
import { inferBoard } from '../notation/infer-board.ts';
import { InputError } from '../input-error.ts';
import { colorNoun, hasBlanks, parseBoard, RULE_RANGES, type Rules } from '../rules.ts';
import { feedbackIn, type Forms, type Guess } from './forms.ts';
import { RULER } from './layout-words.ts';
import { atLine, LineError, type Line } from './lines.ts';
import type { BoardFacts } from './remark.ts';
import { CAUSES } from '../words/refusals.ts';

// Finds a riddle's board: the lines vote on the length of a guess, and then what the riddle says of its board is applied.

/** "Puzzle 12" is not the guess PUZZLE with the feedback 1,2. */
const TITLE_WORD =
  /^(?:[A-Z][a-z]{2,}|ANSWER|CODE|CLUES?|HINTS?|PUZZLE|RIDDLE|LEVEL|GAME|DAY|PART|puzzle|riddle|level)$/;

export const isWord = ({ text }: Guess) => TITLE_WORD.test(text);

/** Whether it is a guess even with no feedback to show it: a word of letters may be a title's. */
function isPlainGuess({ text, symbols: { kind, letters } }: Guess): boolean {
  return letters.length > 2 && (kind === 'digit' || (kind === 'color' && !TITLE_WORD.test(text)));
}

/** Each guess that a line could hold, and how much its vote counts. */
function voteOf(forms: Forms, isFeedback: boolean, isBesideFeedback: boolean): { guesses: Guess[]; weight: number } {
  const whole = forms.guesses.filter((guess) => !isFeedback && !isWord(guess));
  // "R W O O" is feedback, and "1 2 3 4" beside its feedback is a whole guess, although each could be cut in two.
  const isHalf = isFeedback || (isBesideFeedback && whole.length > 0);
  const rows = [...forms.rows, ...forms.backward].filter(
    ({ guess, isSigned }) => (isSigned || !isHalf) && !isWord(guess),
  );
  const sure = rows.filter(({ isPossible }) => isPossible).map(({ guess }) => guess);
  if (sure.length > 0) return { guesses: sure, weight: 3 };
  if (isHalf) return { guesses: whole.slice(0, 1), weight: 3 };
  const cut = [...rows, ...forms.unread].map(({ guess }) => guess);
  return { guesses: [...whole, ...cut].filter(isPlainGuess).slice(0, 1), weight: 2 };
}

/** A number that could as well be the first peg of a spaced guess. */
function isNumberOrPeg({ number, tag, symbols }: Guess, others: readonly Guess[]): boolean {
  const whole = `${number ?? tag}${symbols.letters}`.toUpperCase();
  return (number ?? tag) !== undefined && others.some((other) => other.symbols.letters.startsWith(whole));
}

/** The boards that the guesses suggest: more than one if the lines do not show where a guess ends. */
export function boardsOf(lines: readonly Forms[], read: FeedbackReader): Rules[] {
  const spoken = lines.filter(({ plain }) => !RULER.test(plain));
  const isFeedback = spoken.map((forms) => feedbackIn(forms, RULE_RANGES.pegs.max, read) !== undefined);
  const all = spoken
    .map((forms, at) => voteOf(forms, isFeedback[at]!, Boolean(isFeedback[at - 1] || isFeedback[at + 1])))
    .filter(({ guesses }) => guesses.length > 0);
  const countsUp = all.length > 2 && all.every(({ guesses }, at) => guesses.some(({ number }) => number === at + 1));
  const voters = all.map(({ guesses, weight }) => ({
    weight,
    guesses: guesses.filter((guess) => countsUp || !isNumberOrPeg(guess, guesses)),
  }));
  const { min, max } = RULE_RANGES.pegs;
  const tallies = Array.from({ length: max - min + 1 }, (_, more) => {
    // A name at the start of every line is one guess at most.
    const votes = new Map<string, { guess: Guess; weight: number; at: number }>();
    for (const [at, { guesses, weight }] of voters.entries()) {
      const guess = guesses.find(({ symbols }) => symbols.letters.length === min + more);
      const isDigits = guess?.symbols.kind === 'digit';
      if (guess) votes.set(isDigits ? `${at}` : guess.text, { guess, weight: isDigits ? weight + 2 : weight, at });
    }
    const cast = [...votes.values()];
    return {
      cast,
      score: cast.reduce((sum, { weight }) => sum + weight, 0),
      first: Math.min(...cast.map(({ at }) => at)),
    };
  });
  const best = Math.max(...tallies.map(({ score }) => score));
  if (best === 0) return [];
  // Where different lines disagree, the earlier is believed and the later one is refused.
  const tied = tallies.filter(({ score }) => score === best);
  const first = Math.min(...tied.map((tally) => tally.first));
  return tied
    .filter((tally) => tally.first === first)
    .map(({ cast }) => inferBoard(cast.map(({ guess }) => guess.symbols)));
}

/** Of boards that the same lines suggest, those on which each row has a mark for every hole, as a board is drawn. */
export function likeliestBoards(boards: readonly Rules[], lines: readonly Forms[]): readonly Rules[] {
  const withRows = lines.filter(({ rows }) => rows.length > 0);
  const every = (pegs: number, test: (feedback: string) => boolean) =>
    withRows.every(({ rows }) =>
      rows.some(({ guess, feedback }) => guess.symbols.letters.length === pegs && test(feedback)),
    );
  return preferring(boards, ({ pegs }) => every(pegs, (text) => !/\d/.test(text) && text.split(/\s+/).length === pegs));
}

/** The board with what a line says of it. Throws if the rows say otherwise. */
export function withFacts(rules: Rules, line: Line, facts: BoardFacts, guesses: readonly string[]): Rules {
  const { pegs = rules.pegs, choices, symbols, repeats } = facts;
  if (pegs !== rules.pegs) throw new LineError(line, CAUSES.otherLength(pegs, rules.pegs));
  if (repeats === false && guesses.some((guess) => new Set(guess).size < guess.length)) {
    throw new LineError(line, CAUSES.repeatedInGuess);
  }
  return atLine(line, () => {
    const isOwnKind =
      symbols?.kind === colorNoun(rules) || (symbols?.kind === 'letter' && colorNoun(rules) === 'color');
    const isListed = (letter: string) => letter === '_' || symbols?.letters.includes(letter);
    if (symbols && !(isOwnKind && [...guesses.join('')].every(isListed))) throw new InputError(CAUSES.otherSymbols);
    const blanks = hasBlanks(rules) || guesses.join('').includes('_');
    const board = parseBoard(rules.key, { symbols, repeats, blanks });
    const isKnown = [undefined, board.pegs, board.colors.length - Number(blanks)].includes(choices);
    if (!isKnown) throw new InputError(CAUSES.unnamedSymbols(choices!));
    return board;
  });
}
