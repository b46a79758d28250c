import { readingsAfterGuess, splitsOf } from './clue-notation.ts';
import { symbolsIn, type PossibleGuesses } from './infer-board.ts';
import { attempt, InputError } from './input-error.ts';
import { DECORATION, typedPegs } from './notation.ts';
import { RULE_RANGES, type Rules } from './rules.ts';
import { groupDigits } from './words.ts';

// Tells a riddle's rows from its titles and remarks, and frees them of their numbering.

const MAX_CHARACTERS = 100_000;
const MAX_LINES = 2000;

/** The lines that are not blank. Clues written as on a command line, `682=1,0 614=0,1`, are taken apart. */
export function linesOf(text: string): { line: number; text: string }[] {
  const tooLong = (most: number, what: string) => new InputError(`A riddle has at most ${groupDigits(most)} ${what}.`);
  if (text.length > MAX_CHARACTERS) throw tooLong(MAX_CHARACTERS, 'characters');
  const lines = text.split(/\r\n|[\n\r\u2028]/).flatMap((whole, index) => {
    const words = whole.trim().split(/\s+/);
    const texts = words.every((word) => /^[^=]{2,}=[^=]+$/.test(word)) ? words : [whole.trim()];
    return texts.filter(Boolean).map((text) => ({ line: index + 1, text }));
  });
  if (lines.length > MAX_LINES) throw tooLong(MAX_LINES, 'lines');
  return lines;
}

const BULLET = /^(?:[\p{Pd}•·▪‣>#]+|[①-⑳]|\p{Extended_Pictographic}(?<![🔴🩷🟠🟤🩶🟣🔵🩵🟡🟢⚪⚫]))\s+/u;
/** `1.`, `(2)`, `c)` or `4:`, but not the start of `6.8.2` or `R:G:B`. */
const NUMBERING = /^(?:\(?(?:\d{1,2}|[a-z])\)|\d{1,2}\.(?!\s*\d\b\.)|[a-z][.:](?=\s+\w\w)|\d:(?!\d\b))\s*/i;
const LABEL = '(?:clue|hint|row|guess|try|attempt|turn|round|line)';

/** `row` is the number that this line would have among the rows. */
export function withoutNumbering(line: string, row: number): string {
  const text = line
    .replace(DECORATION, '')
    .replace(/[*`]/g, '')
    .replace(/^\|(.*?)\|?$/, '$1')
    .trim()
    .replace(BULLET, '');
  // A number with no mark could be the guess's first digit, unless it is this row's and stands apart.
  const bareNumber = new RegExp(`^${row}(?:(?:\\s*[-–|])?\\s+(?!\\s|\\d\\b)|\\s{2,}(?=\\d \\d))`);
  const number = `(?:#|no\\.?)\\s*\\d+|${row}\\b(?!,)|\\d(?=[:.)])`;
  const label = new RegExp(`^(?:(?:[a-z]+ )?${LABEL}\\s*(?:${number})?(?![a-z])|#\\d{1,2}\\b)[\\s:.)\\p{Pd}]*`, 'iu');
  return text
    .replace(NUMBERING.test(text) ? NUMBERING : bareNumber, '')
    .replace(label, '')
    .replace(/^code\b[\s:]*(?=\d)/i, '');
}

/** "Puzzle 12" is not the guess PUZZLE with the feedback 1,2. */
const TITLE_WORD =
  /^(?:[A-Z][a-z]{2}|(?:ANSWER|CODE|CLUES|HINTS|PUZZLE|RIDDLE|LEVEL|GAME|DAY|PART|DIGITS|puzzle|riddle|level|digits)\b)/;

/** Each guess that the line could begin with, on any board, such that the rest is feedback. */
export function guessesIn(line: string): PossibleGuesses {
  const { min, max } = RULE_RANGES.pegs;
  const found = splitsOf(line).flatMap(({ guess, feedback, marked }) => {
    const symbols = symbolsIn(guess);
    const pegs = symbols?.letters.length ?? 0;
    if (!symbols || pegs < min || pegs > max || (symbols.kind === 'letter' && TITLE_WORD.test(guess))) return [];
    return attempt(() => readingsAfterGuess(pegs, feedback).length) ? [{ symbols, marked }] : [];
  });
  return found.filter(({ marked }) => marked || !found.some((other) => other.marked)).map(({ symbols }) => symbols);
}

const FEEDBACK_SIGNS = /[=>→]|\d,\d|correct|right|wrong|place|\b(?:bull|cow)/i;

const wordsOf = (line: string) => line.split(/[^\p{L}\p{N}\p{So}_#%'’]+/u).filter(Boolean);

/** How many of the board's pegs a word is, if it is nothing else. Among colors a number is not taken for places. */
function pegsIn(rules: Rules, word: string): number {
  if (/\d/.test(word) && !rules.colors.some(({ letter }) => /\d/.test(letter))) return 0;
  return attempt(() => typedPegs(rules, word).length) ?? 0;
}

/** Whether the line starts with a guess for this board, or with one that has a slip in it. */
export function beginsWithGuess(rules: Rules, line: string): boolean {
  const words = wordsOf(line).slice(0, rules.pegs);
  const [first = ''] = words;
  const singles = words.filter((word) => pegsIn(rules, word) === 1).length;
  if (singles >= Math.max(2, rules.pegs - 1) && pegsIn(rules, first) === 1) return true;

  // Small letters are a word like any other, unless all of them are pegs.
  const good = /^\D*[a-z]\D*$/.test(first)
    ? pegsIn(rules, first)
    : [...first].filter((symbol) => pegsIn(rules, symbol) > 0).length;
  if (good < 2 || first.length - good > 1 || /[#%]/.test(first)) return false;
  // A number that is too short is more often a title's: "10 minutes to solve".
  return first.length >= rules.pegs || line.includes(':') || FEEDBACK_SIGNS.test(line);
}

/** Whether a line with no guess at its start may still be a row. A title may quote a guess: "The 682 riddle". */
export function mayBeRow(rules: Rules, line: string, isAmongRows: boolean): boolean {
  return (holdsGuess(rules, line) && (isAmongRows || FEEDBACK_SIGNS.test(line))) || endsInFeedback(rules.pegs, line);
}

function holdsGuess(rules: Rules, line: string): boolean {
  // The length of each word that is all pegs, where a run of single pegs counts as one word.
  const lengths = [0];
  for (const word of wordsOf(line)) {
    const pegs = pegsIn(rules, word);
    if (pegs === 1) lengths[lengths.length - 1]!++;
    else lengths.push(pegs, 0);
  }
  return lengths.includes(rules.pegs);
}

/** "12" alone may be a title's number, but "1,2", "1A2B" and whole sentences are feedback. */
function endsInFeedback(pegs: number, line: string): boolean {
  const words = line.split(/[\s:=]+/).slice(-30);
  return words.some((_, from) => {
    const ending = words.slice(from).join(' ');
    return (
      /\d[,;]\d|\d[a-z]|[a-z]{2} [a-z]|[●○]/i.test(ending) && attempt(() => readingsAfterGuess(pegs, ending).length)
    );
  });
}
