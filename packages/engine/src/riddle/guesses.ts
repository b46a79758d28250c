import { BLANK, COLORS } from '../color.ts';
import { splitAt } from '../notation/clue.ts';
import { colorNamed, isInFeedbackWords, says } from '../notation/feedback-words.ts';
import { kindOfLetters } from '../notation/infer-board.ts';
import { anyOf } from '../notation/languages/index.ts';
import { RULE_RANGES, type Symbols } from '../rules.ts';
import { symbolsListed } from './facts.ts';
import { nameIn, SIGN, SPEAKER, withoutLabel, wordsBefore } from './labels.ts';
import type { Line } from './lines.ts';

// Finds all that could be a guess, whatever stands around it. The lines then vote on what this riddle's guesses are like.

export interface Guess extends Symbols {
  readonly start: number;
  readonly end: number;
  /** What stands between its pegs, unless it is one word. */
  readonly gap?: string;
  /** How many more pegs follow it in the same way, which may be counts or pins. */
  readonly surplus: number;
  /** Whether it could as well be a word, or a place to write the answer. */
  readonly isFaint?: boolean;
  /** Whether it is written as this program writes a clue, and so is surely a guess. */
  readonly isClue?: boolean;
}

export interface GuessLine extends Line {
  readonly guesses: readonly Guess[];
}

export interface Shape {
  readonly pegs: number;
  readonly isDigits: boolean;
}

/** Whether a text is feedback that a guess of so many pegs could get. */
export type FeedbackTest = (pegs: number, text: string) => boolean;

const { min, max } = RULE_RANGES.pegs;
const WORD = /\d{3,}(?=\p{L}{3})|[\p{sc=Latin}\d_’%]+|\p{sc=Han}色?|[^\P{L}\p{sc=Latin}]+|\p{So}/gu;
const GAP = /^(?![.)] +$)[\s,;/|.'"()[\]-]*$/;
const ROW_NUMBER = /^\(?\d{1,3}[.)]\s+(?=[\d_]{2}|[A-Z_]{2,}[\s=:])/;

const BLANK_NAME = new RegExp(`^${anyOf('blank')}$`, 'i');

function pegOf(word: string): string | undefined {
  if (BLANK_NAME.test(word)) return BLANK.letter;
  if (/^[a-z\d_]$/i.test(word)) return word.toUpperCase();
  return (COLORS.find(({ emoji }) => emoji === word) ?? colorNamed(word))?.letter;
}

const formOf = (peg: string) => (/^\w$/.test(peg) ? 'character' : /\p{L}/u.test(peg) ? 'name' : 'picture');

function guessOf(letters: string, start: number, end: number, more: Partial<Guess>): Guess[] {
  const kind = kindOfLetters(letters);
  // "_ _ _ _" is more likely a place to write the answer.
  const isBlank = /^_+$/.test(letters) && !more.isClue;
  if (!kind || letters.length < min || letters.length > max || (isBlank && more.surplus)) return [];
  return [{ kind, letters, start, end, surplus: 0, ...more, isFaint: isBlank || more.isFaint }];
}

/** Each word that could be a guess, and each beginning of a run of single pegs. `skip` pegs of a run are a row's number. */
function guessesIn(plain: string, skip: number): Guess[] {
  const from = ROW_NUMBER.exec(plain)?.[0].length ?? 0;
  const words = [...plain.matchAll(WORD)]
    .filter(({ 0: text, index }) => index >= from && text !== 'and')
    .map(({ 0: text, index }) => ({ text, start: index, end: index + text.length, peg: pegOf(text) }));
  const gaps = words.map((word, at) => {
    const next = words[at + 1];
    if (!word.peg || !next?.peg || !kindOfLetters(word.peg + next.peg)) return undefined;
    const gap = plain.slice(word.end, next.start).replace(/^,? and $/, ', ');
    const isAlike = formOf(word.text) === formOf(next.text) || (word.peg + next.peg).includes(BLANK.letter);
    if (!GAP.test(gap) || !isAlike) return undefined;
    // Names are padded to line up, but among single characters a wider gap ends the guess.
    return word.text.length > 2 || next.text.length > 2 ? gap.trim() || ' ' : gap;
  });
  return words.flatMap(({ text, start, end }, at) => {
    const isClue = /^=[\d?],/.test(plain.slice(end, end + 3));
    const isKnown = () => says(text, 'everyday', 'guessName', 'feedbackName', 'rowName') || isInFeedbackWords(text);
    const isWord = /^\p{Lu}\p{Ll}/u.test(text) || (/[a-z]/i.test(text) && text.length <= max && !isClue && isKnown());
    const whole = isWord
      ? []
      : guessOf(text.toUpperCase(), start, end, { isFaint: /[a-z]/.test(text) && !isClue, isClue });
    const gap = gaps[at];
    if (gap === undefined || gap === gaps[at - 1]) return whole;
    let last = at + 1;
    while (gaps[last] === gap) last++;
    const run = words.slice(at + (/\d/.test(text) ? skip : 0), last + 1);
    const beginnings = run.slice(0, max).flatMap((word, count) => {
      const letters = run.slice(0, count + 1).map(({ peg }) => peg);
      return guessOf(letters.join(''), run[0]!.start, word.end, { gap, surplus: run.length - count - 1 });
    });
    return [...whole, ...beginnings];
  });
}

/**
 * The lines with their guesses, in each way that they can be taken. Where spaced guesses begin with 1, 2, 3 and so on,
 * those may be the rows' numbers, and they are if a word stands before them.
 */
export function findGuesses(lines: readonly Line[]): GuessLine[][] {
  // One "Colors: red, green, blue" is about the board, and several are rows.
  const [list, another] = lines.filter(({ plain }) => symbolsListed(plain));
  const skipping = (skip: number) =>
    lines.map((line) => ({ ...line, guesses: line === list && !another ? [] : guessesIn(line.plain, skip) }));
  const whole = skipping(0);
  const runs = whole.flatMap(({ plain, guesses }) => {
    const run = guesses.find(({ kind, gap, letters }) => kind === 'digit' && gap && letters.length > 3);
    return run ? { number: Number(run.letters[0]), isLabeled: /\p{L} $/u.test(plain.slice(0, run.start)) } : [];
  });
  if (runs.length < 3 || runs.some(({ number }, at) => number !== at + 1)) return [whole];
  return runs.every(({ isLabeled }) => isLabeled) ? [skipping(1)] : [whole, skipping(1)];
}

export function hasShape({ kind, letters }: Symbols, { pegs, isDigits }: Shape): boolean {
  return letters.length === pegs && ((kind === 'digit') === isDigits || /^_+$/.test(letters));
}

/** A row's guess is among the first things on its line, and a few rows show what all are like. */
const VOTING = { guesses: 24, votes: 200 };

/** How much each thing counts toward a guess being a row's: most its feedback, and a little its form alone. */
const WEIGHTS = { setOff: 14, besideFeedback: 13, runsOn: 10, hasEveryHole: 2, form: 4, shortened: 3.9, capitals: 1 };

function weightOf(guess: Guess, plain: string, neighbors: readonly string[], isFeedback: FeedbackTest): number {
  const { letters, kind, gap, surplus, isFaint } = guess;
  const pegs = letters.length;
  const { joint, after } = splitAt(plain, guess.end);
  const lead = plain.slice(0, guess.start);
  const isSetOff = joint !== gap || after.startsWith('- ');
  if (guess.isClue) return WEIGHTS.setOff;
  if (isFaint && nameIn(lead) && !/[:>] *$/.test(lead)) return 0;
  if (pegs === 2 && /\d\D+\d/.test(lead)) return 0;
  // The 0 of "6 8 2 1,0" is not the whole feedback, while "R W O O" has a mark for every hole, as a board is drawn.
  if (isFeedback(pegs, after) && !(gap && after === '0' && joint.length < 2)) {
    const hasEveryHole = !/\d/.test(after) && after.split(/\s+/).length === pegs;
    return (isSetOff ? WEIGHTS.setOff : WEIGHTS.runsOn) + (hasEveryHole ? WEIGHTS.hasEveryHole : 0);
  }
  const isLast = surplus === 0 && !/[\p{L}\d]/u.test(after);
  const around = pegs === 2 && /\p{L}/u.test(lead) ? [] : [wordsBefore(lead), ...neighbors];
  if (isLast && around.some((text) => isFeedback(pegs, text))) return WEIGHTS.besideFeedback;
  if (pegs < 3 || isFaint || surplus > 1) return 0;
  // The last digit of "6 8 2 1 rätt" may be a count.
  if (surplus === 1) return /^\d \p{L}/u.test(after) ? WEIGHTS.shortened : 0;
  return kind === 'digit' || gap !== undefined ? WEIGHTS.form : WEIGHTS.capitals;
}

/** A line's vote for each shape that it may have a guess of. */
function votesOf({ plain, guesses }: GuessLine, neighbors: readonly string[], isFeedback: FeedbackTest) {
  const votes = new Map<string, { guess: Guess; weight: number }>();
  // "R W O O" on a line of its own is more likely feedback than a guess, or a guess and its pins.
  const share = isFeedback(max, plain) && !SIGN.test(withoutLabel(plain)) ? 0.25 : 1;
  let taken = Infinity;
  for (const guess of guesses.slice(0, VOTING.guesses)) {
    const { kind, letters, start, isFaint } = guess;
    // What follows a likely guess is its feedback, unless it is the other way around.
    if (start > taken && !guess.isClue && !isFeedback(letters.length, wordsBefore(plain.slice(0, start)))) continue;
    const weight = weightOf(guess, plain, neighbors, isFeedback) * (isFaint && kind === 'letter' ? 0.25 : 1);
    if (weight >= WEIGHTS.form && !isFaint) taken = Math.min(taken, start);
    const shape = `${letters.length} ${kind === 'digit'}`;
    // Letters may be a name or pins, and digits seldom are.
    const vote = share * weight * (kind === 'digit' ? 1.25 : 1);
    if (vote > (votes.get(shape)?.weight ?? 0)) votes.set(shape, { guess, weight: vote });
  }
  return votes;
}

/** The shapes that guesses have here, each with its score and the first line that has it. */
export function tallyShapes(lines: readonly GuessLine[], isFeedback: FeedbackTest) {
  const tallies = new Map<string, Shape & { score: number; first: number; sample: Guess }>();
  const words = new Set<string>();
  let cast = 0;
  for (const [at, line] of lines.entries()) {
    if (line.guesses.length === 0 || cast > VOTING.votes) continue;
    const neighbors = [lines[at - 1], lines[at + 1]].flatMap((it) =>
      it ? [it.plain, it.plain.replace(SPEAKER, '')] : [],
    );
    for (const [shape, { guess, weight }] of votesOf(line, neighbors, isFeedback)) {
      const isDigits = guess.kind === 'digit';
      // A name at the start of every line is one guess at most.
      if (!isDigits && guess.gap === undefined && words.has(guess.letters)) continue;
      words.add(guess.letters);
      cast++;
      const { score = 0, first = line.line, sample = guess } = tallies.get(shape) ?? {};
      tallies.set(shape, { pegs: guess.letters.length, isDigits, score: score + weight, first, sample });
    }
  }
  return [...tallies.values()];
}
