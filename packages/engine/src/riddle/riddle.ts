import { say } from '@codebreaker/messages';
import type { Code } from '../code.ts';
import type { Clue, Feedback } from '../feedback.ts';
import { attempt, InputError } from '../input-error.ts';
import { splitAt } from '../notation/clue.ts';
import { parseCode } from '../notation/code.ts';
import { isCheer } from '../notation/feedback-words.ts';
import { inferBoard } from '../notation/infer-board.ts';
import { symbolKind, requireRowCount, type Rules } from '../rules.ts';
import { writeBack } from '../words/riddle.ts';
import { definesCorrect, findStrangers, findUnreadKey, styleOf } from './doubts.ts';
import { findBoard } from './facts.ts';
import { findGuesses, tallyShapes, type FeedbackTest } from './guesses.ts';
import { legendOf, type Legend } from './legend.ts';
import { nameIn, withoutLabel } from './labels.ts';
import { atLine, linesOf, withPlainText, type Line, type RiddleLine } from './lines.ts';
import { piecesOf } from './pieces.ts';
import type { Answers, Draft } from './draft.ts';
import { rowsOf, type Row } from './rows.ts';
import { feedbackOf } from './settle.ts';

// Guesses are found first (guesses.ts, pieces.ts) and given their words (rows.ts). The words are read by the riddle's key
// and header (legend.ts) in one notation (settle.ts). What cannot be read, or is in doubt (doubts.ts), is left to be asked.

export interface Riddle extends Omit<Draft, 'rows' | 'facts'> {
  readonly rows: readonly (RiddleLine & { readonly clue: Clue })[];
}

/** May put another board in place of the one that the riddle suggests. */
type Choice = (inferred: Rules) => Rules;

/** Reads a riddle as it is passed around. If a row is unclear, the error's message is the riddle with `?,?` to fill in. */
export function parseRiddle(text: string, choose?: Choice): Riddle {
  return requireClear(draftRiddle(text, choose));
}

export function requireClear(draft: Draft): Riddle {
  const { rules, inferred, obeyed, skipped } = draft;
  const rows = draft.rows.map(({ line, text, guess, feedback }) => {
    if (!feedback) throw new InputError(writeBack(draft));
    return { line, text, clue: { guess, ...feedback } };
  });
  return { rules, inferred, rows, obeyed, skipped };
}

/** Reads what can be read, and takes the player's answers for the rest. */
export function draftRiddle(text: string, choose: Choice = (inferred) => inferred, answers: Answers = []): Draft {
  const leftOut = new Set(answers.flatMap(({ about, feedback }) => (feedback ? [] : about)));
  const isLeftOut = (line: RiddleLine) => /^\/\/|^~~.*~~$/.test(line.text) || leftOut.has(line.text);
  const lines = linesOf(text);
  const legend = legendOf(lines.filter((line) => !isLeftOut(line)).map(withPlainText));
  const { pieces, found, read } = findRows(legend, choose);
  const rows = found.filter((row) => !isLeftOut(row));
  if (rows.length === 0) throw new InputError(say('riddle.noRows'));

  const used = new Set(found.flatMap((row) => row.pieces));
  const remarks = pieces.filter((piece) => !used.has(piece) && /[\p{L}\p{N}\p{So}]/u.test(piece.plain));
  const { inferred, facts, others } = findBoard(
    rows.map(({ guess }) => guess),
    remarks,
  );
  const rules = choose(inferred);
  const guesses = rows.map((row) => atLine(row, () => parseCode(rules, row.guess.letters)));
  for (const remark of others) requireNoSlip(rules, remark, read);

  const feedback = feedbackOf(rules, rows, read);
  const key = legend.faultAmong(rows.map(({ words }) => words)) ?? findUnreadKey(others, rows, legend.isExplaining);
  const tallyKey = others.find(definesCorrect);
  const strangers = findStrangers(others, rows);
  const answered = new Map(answers.map((answer) => [answer.about, answer.feedback]));
  const draftRow = (row: Row, guess: Code, reading?: Feedback) => {
    const doubt = styleOf(row.words) !== 'words' ? key : /\d/.test(row.words) ? tallyKey : undefined;
    const isStranger = strangers.has(row) && row.isRead;
    const about = isStranger ? row.text : topicOf(row);
    const clear = doubt || isStranger ? undefined : reading;
    const { line, text, words } = row;
    return { line, text, guess, words, about, isStranger, key: doubt, feedback: clear ?? answered.get(about) };
  };
  // What a riddle says of its board counts for nothing on another.
  const heeded = rules.key === inferred.key ? facts : [];
  const unused = [...others, ...(heeded === facts ? [] : facts)].filter(({ plain }) => /[\p{L}\d]/u.test(plain));
  return {
    rules,
    inferred,
    rows: rows.map((row, at) => draftRow(row, guesses[at]!, feedback[at])),
    facts: inOrder(heeded),
    obeyed: inOrder([...legend.lines, ...heeded]),
    skipped: inOrder([...[...lines, ...found].filter(isLeftOut), ...unused]),
  };
}

/** The board that the guesses alone suggest, whether or not their feedback can be read. */
export function boardOfRiddle(text: string): Rules | undefined {
  const { found } = findRows(legendOf(linesOf(text).map(withPlainText)), (inferred) => inferred);
  return found.length > 0 ? inferBoard(found.map(({ guess }) => guess)) : undefined;
}

function findRows(legend: Legend, choose: Choice) {
  const isFeedback: FeedbackTest = (pegs, words) =>
    [words, withoutLabel(words)].some((text) =>
      legend.read(pegs, text).some((it) => it.correct + it.misplaced <= pegs),
    );
  const ranked = findGuesses(legend.body)
    .flatMap((lines) => tallyShapes(lines, isFeedback).map((shape) => ({ ...shape, lines })))
    .sort((one, other) => other.score - one.score || one.first - other.first);
  // Where the same lines can be cut in two ways, a board that was chosen decides.
  const tied = ranked.filter(({ score, first }) => score === ranked[0]!.score && first === ranked[0]!.first);
  const chosen = tied.filter(({ sample, pegs }) => attempt(() => choose(inferBoard([sample])).pegs) === pegs);
  const [shape, rival] = chosen.length > 0 ? chosen : tied.slice(0, 1);
  if (!shape) throw new InputError(say('riddle.noRows'));
  if (rival && rival.pegs !== shape.pegs)
    throw new InputError(say('riddle.lengths', { one: shape.pegs, another: rival.pegs }));

  const read = (words: string) => legend.read(shape.pegs, words);
  const pieces = shape.lines.flatMap((line) => piecesOf(line, shape, isFeedback));
  requireRowCount(pieces.filter(({ guess, after }) => guess && after));
  return { pieces, read, found: requireRowCount(rowsOf(pieces, (words) => read(words).length > 0)) };
}

/** Throws what is wrong with a guess such as 6l4 or 6145, which is not taken for one until feedback is seen after it. */
function requireNoSlip(rules: Rules, line: Line, read: (words: string) => readonly Feedback[]): void {
  const slip = /(?<![\p{L}\d_])(?=\w*\d\w*\d|[A-Z_]{2}|\w [\w] )(?:\w(?: \w\b){2,}|\w{2,9})(?![\p{L}\d_])/gu;
  for (const { 0: text, index } of [...line.plain.matchAll(slip)].slice(0, 2)) {
    const isNear = Math.abs(text.replaceAll(' ', '').length - rules.pegs) <= 1 && !nameIn(line.plain.slice(0, index));
    const { after } = splitAt(line.plain, index + text.length);
    const isOwnKind = /\d/.test(text) === (symbolKind(rules) === 'digit');
    if (isNear && isOwnKind && !/^\d\d$/.test(after) && !isCheer(after) && read(after).length > 0)
      atLine(line, () => parseCode(rules, text));
  }
}

/** What a question about the row is about. Rows share it if their words are the same, and stand on their own. */
function topicOf({ text, words, pieces: [{ lead }] }: Row): string {
  if (!/[^\s\d?,"]|\d\D*\d/.test(words) || /\b(?:same|above|ditto|idem)\b/i.test(words)) return text;
  const name = lead.includes(words) ? '' : nameIn(lead);
  const evened = /\p{L}{3}/u.test(words) ? words.toLowerCase().replace(/^- +|[.!]$|\s(?=\s)/g, '') : words;
  return `${name}: ${evened}`;
}

function inOrder(lines: readonly RiddleLine[]): RiddleLine[] {
  return lines.map(({ line, text }) => ({ line, text })).sort((one, other) => one.line - other.line);
}
