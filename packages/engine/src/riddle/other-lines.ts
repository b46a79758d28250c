import { isBareCounts } from '../notation/feedback.ts';
import { fits, type Clue } from '../feedback.ts';
import { symbolsIn } from '../notation/infer-board.ts';
import { formatCode } from '../notation/code.ts';
import type { Forms } from './forms.ts';
import { LineError } from './lines.ts';
import { CAUSES } from '../words/refusals.ts';
import { ANSWER, COWS_FIRST, NEW_GAME } from './remark-words.ts';
import { concernOf, has, isForeign, isInCells, lacksEnglish, mayNameColumns, remarkIn } from './remark.ts';
import { codeOf, requireNoSlip, type Reader, type Row } from './rows.ts';

// Decides whether a line that is no row can be passed over.

export interface Setting extends Reader {
  readonly rows: readonly Row[];
  readonly clues: readonly Clue[];
  /** Whether the rows rely on their counts being in the usual order. */
  readonly isBare: boolean;
  readonly example: string;
}

export function hasBareCounts(rows: readonly Row[]): boolean {
  return rows.some(({ feedback }) => isBareCounts(feedback.replace(/^- +/, '')));
}

/** A title in another language is short. Anything longer may be a key or a condition. */
const FOREIGN_TITLE = /^(?:[^\d\s]{1,6}|(?:[\p{Script=Latin}\p{Script=Cyrillic}\p{P}]+ ?){1,4})$/u;

export function requireHarmless(setting: Setting, line: Forms, next: Forms | undefined): void {
  requireNoSlip(setting, line);
  const cause = causeOf(setting, line, next);
  if (cause) throw new LineError(line, cause);
}

function causeOf(setting: Setting, forms: Forms, next: Forms | undefined): string | undefined {
  const { rules, rows, clues, isBare, example } = setting;
  const { line, plain, starts } = forms;
  const [isAbove, isBelow] = [line <= rows[0]!.line, line > rows.at(-1)!.line];
  if (!isAbove && !isBelow && has(plain.toLowerCase(), NEW_GAME)) return CAUSES.newGame;
  const isOverTable = isAbove && (next?.line ?? Infinity) >= rows[0]!.line && !/\d,\d/.test(rows[0]!.feedback);
  if (isBare && (isInCells(plain) || (isOverTable && mayNameColumns(plain)))) return CAUSES.unknownColumns;
  if ((isForeign(plain) || lacksEnglish(plain)) && !(line === 1 && plain.length < 40 && FOREIGN_TITLE.test(plain)))
    return CAUSES.foreignRemark;

  const { text, speaker, tag } = starts.findLast(({ number }) => number === undefined)!;
  const said = tag !== undefined || /\d/.test(speaker ?? '') ? text : plain;
  let { rest } = remarkIn(isBare ? said : said.replace(new RegExp(COWS_FIRST, 'giu'), ''));
  for (const { 0: word, index } of rest.matchAll(/\d(?:[ -]\d\b)+|\d+|\p{L}+/gu)) {
    const symbols = symbolsIn(word);
    const isWritten = /\d/.test(word) || plain.includes(word.toUpperCase());
    const code = symbols && isWritten && codeOf(setting, { text: word, symbols });
    if (!code) continue;
    const before = rest.slice(0, index).replace(/.*[;.!?] /, '');
    const answer = ANSWER.exec(before);
    if (answer) {
      const misfit = clues.findIndex((clue) => !fits(code, clue));
      if (misfit !== -1) return CAUSES.wrongAnswer(formatCode(rules, code), rows[misfit]!.line);
    }
    // A title may be named after a guess: "The 682 riddle".
    else if (!((isAbove || isBelow) && /^ (?:\w+ )?(?:riddle|puzzle)/.test(rest.slice(index + word.length)))) {
      return CAUSES.mayBeRow(example);
    }
    const from = index - (answer?.[0].length ?? 0);
    rest = rest.slice(0, from) + ';'.repeat(index + word.length - from) + rest.slice(index + word.length);
  }

  const concern = concernOf(rest, said, rules);
  if (concern) return concern === 'code' ? CAUSES.aboutCode : CAUSES.aboutFeedback;
  // Whatever is offered as a hint, or numbered like the rows, is meant to be used.
  const isOffered =
    /^\W*(?:\w+ )?(?:hint|clue|tip|condition)\b[ #\d]*[:-]/i.test(plain) || (tag !== undefined && !isAbove);
  return isOffered && text !== '' && /\p{L}{3}/u.test(rest.replace(/hint|clue/, '')) ? CAUSES.aboutCode : undefined;
}
