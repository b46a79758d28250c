import { parseClue, readingsAfterGuess, splitsOf } from './clue-notation.ts';
import type { Clue } from './feedback.ts';
import { inferBoard, symbolsIn } from './infer-board.ts';
import { attempt, InputError, quote } from './input-error.ts';
import { DECORATION, typedPegs } from './notation.ts';
import { colorNoun, parseBoard, requireRowCount, RULE_RANGES, type Rules, type Symbols } from './rules.ts';

export interface Riddle {
  /** The board that the rows were read on. */
  readonly rules: Rules;
  /** The board that the rows themselves suggest. */
  readonly inferred: Rules;
  readonly rows: readonly RiddleRow[];
}

export interface RiddleRow {
  /** Counted from 1, blank lines included. */
  readonly line: number;
  readonly text: string;
  readonly clue: Clue;
}

const MAX_RIDDLE_LENGTH = 100_000;

const BULLET = /^(?:[\p{Pd}•·▪‣>#]+|\p{Extended_Pictographic}(?<![🔴🩷🟠🟤🩶🟣🔵🩵🟡🟢⚪⚫]))\s+/u;
const LABEL =
  /^(?:(?:clue|hint|row|guess|try|attempt|turn|round|line)\b\s*(?:(?:#|no\.?)\s*\d+|\d{1,2}(?![\d,]| \d\b))?|#\d{1,2}\b)[\s:.)\p{Pd}]*/iu;
const NUMBERING = /^(?:\(?(?:\d{1,2}|[a-z])\)|\d{1,2}\.(?!\s*\d\b\.)|[a-z]\.(?=\s+\w\w)|\d:(?!\d\b))\s*/i;

/**
 * Reads a riddle as it is passed around: a row to a line, perhaps with a title, numbering and blank lines. `choose` may
 * put another board in place of the inferred one. A line that looks like a row and cannot be read is an error.
 */
export function parseRiddle(text: string, choose: (inferred: Rules) => Rules = (inferred) => inferred): Riddle {
  if (text.length > MAX_RIDDLE_LENGTH) throw new InputError('A riddle has at most 100,000 characters.');
  const guesses: Symbols[][] = [];
  const lines = linesOf(text).map((line) => {
    const bare = withoutNumbering(line.text, guesses.length + 1);
    const possible = attempt(() => guessesIn(bare)) ?? [];
    if (possible.length > 0) guesses.push(possible);
    return { ...line, bare, isRow: possible.length > 0 };
  });

  const inferred = guesses.length > 0 ? inferBoard(requireRowCount(guesses)) : parseBoard('lock');
  const rules = choose(inferred);
  const rows = lines.flatMap(({ line, text, bare, isRow }) => {
    try {
      return [{ line, text, clue: parseClue(rules, bare) }];
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!isRow && !looksLikeRow(rules, bare)) return [];
      throw new InputError(`Line ${line}, ${quote(text)}, cannot be read. ${error.message}`);
    }
  });
  if (rows.length === 0) {
    throw new InputError('There are no rows here. Give a guess and its feedback on each line, such as 682: 1,0.');
  }
  return { rules, inferred, rows: requireRowCount(rows) };
}

/** The lines that are not blank. Clues written as on a command line, `682=1,0 614=0,1`, are taken apart. */
function linesOf(text: string): { line: number; text: string }[] {
  return text.split(/\r\n|[\n\r\u2028]/).flatMap((whole, index) => {
    const words = whole.trim().split(/\s+/);
    const texts = words.every((word) => /^[^=]{2,}=[^=]+$/.test(word)) ? words : [whole.trim()];
    return texts.filter(Boolean).map((text) => ({ line: index + 1, text }));
  });
}

function withoutNumbering(line: string, rowNumber: number): string {
  const text = line
    .replace(DECORATION, '')
    .replace(/[*`]/g, '')
    .replace(/^\|(.*?)\|?$/, '$1')
    .trim()
    .replace(BULLET, '');
  // A number with no mark could be the guess's first digit, unless it is this row's and stands apart.
  const bareNumber = new RegExp(`^${rowNumber}(?:\\s*[-–|]\\s+|\\s+)(?!\\d\\b)|^${rowNumber}\\s{2,}(?=\\d \\d)`);
  const numbering = [NUMBERING, bareNumber].find((pattern) => pattern.test(text));
  return (numbering ? text.replace(numbering, '') : text)
    .trim()
    .replace(LABEL, '')
    .replace(/^code\b[\s:]*(?=\d)/i, '');
}

/** Each guess that the line could begin with, such that the rest is feedback. */
function guessesIn(line: string): Symbols[] {
  const { min, max } = RULE_RANGES.pegs;
  const found = splitsOf(line).flatMap(({ guess, feedback, marked }) => {
    const symbols = symbolsIn(guess);
    const pegs = symbols?.letters.length ?? 0;
    if (!symbols || pegs < min || pegs > max || isTitleWord(guess, symbols)) return [];
    return attempt(() => readingsAfterGuess(pegs, feedback).length) ? [{ symbols, marked }] : [];
  });
  return found.filter(({ marked }) => marked || !found.some((other) => other.marked)).map(({ symbols }) => symbols);
}

/** "Puzzle 12" is not the guess PUZZLE with the feedback 1,2. */
function isTitleWord(text: string, { kind }: Symbols): boolean {
  return kind === 'letter' && (/^[A-Z][a-z]{2}/.test(text) || TITLE_WORD.test(text));
}

const TITLE_WORD = /^(?:puzzle|riddle|level|game|day|part|digits|letters|colou?rs|no)\b/i;

/** Whether a line that could not be read was meant as a row, rather than as a title or a remark. */
function looksLikeRow(rules: Rules, line: string): boolean {
  const words = line.split(/[\s:=]+/).filter(Boolean);
  return holdsGuess(rules, line) || endsInFeedback(rules.pegs, words.slice(-30));
}

function holdsGuess(rules: Rules, line: string): boolean {
  const words = line.split(/[^\p{L}\p{N}\p{So}_#%'’]+/u).filter(Boolean);
  const pegsIn = (word: string) => {
    const symbols = attempt(() => symbolsIn(word));
    if (!symbols || (symbols.kind === 'digit') !== (colorNoun(rules) === 'digit')) return 0;
    return symbols.kind === 'digit' || attempt(() => typedPegs(rules, word)) ? symbols.letters.length : 0;
  };
  // The lengths of the runs of words that are all pegs, with a 0 for each other word.
  const runs = [0];
  for (const pegs of words.map(pegsIn)) {
    if (pegs === 1) runs[runs.length - 1]!++;
    else runs.push(pegs, 0);
  }
  const leading = runs[0] || runs[1] || 0;
  return runs.includes(rules.pegs) || (leading > 1 && /[=>:]|correct|right|wrong|place/i.test(line));
}

/** "12" alone may be a title's number, but "1,2", "1A2B" and whole sentences are feedback. */
function endsInFeedback(pegs: number, words: readonly string[]): boolean {
  return words.some((_, from) => {
    const ending = words.slice(from).join(' ');
    return /\d,\d|\d[a-z]|[a-z]{2} [a-z]|[●○]/i.test(ending) && attempt(() => readingsAfterGuess(pegs, ending).length);
  });
}
