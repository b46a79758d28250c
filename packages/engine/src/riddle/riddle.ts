import type { FeedbackReader } from '../notation/clue.ts';
import { exampleCode } from '../code.ts';
import type { Clue } from '../feedback.ts';
import { InputError, requireShort } from '../input-error.ts';
import { formatCode } from '../notation/code.ts';
import { boardsOf, likeliestBoards, withFacts } from './board.ts';
import { formsOfRows, type Forms } from './forms.ts';
import { columnsIn, underColumns } from './header.ts';
import { entriesIn, Key } from './key.ts';
import { RULER } from './layout-words.ts';
import { atLine, isLeftOut, LineError, linesOf, withoutMarkup, type Line, type RiddleLine } from './lines.ts';
import { hasBareCounts, requireHarmless } from './other-lines.ts';
import { CAUSES } from '../words/refusals.ts';
import { isGameName, remarkIn } from './remark.ts';
import { requireOneGame, rowsOf, type Row } from './rows.ts';
import { cluesOf } from './settle.ts';
import { colorNoun, parseBoard, requireRowCount, type Rules } from '../rules.ts';

export interface Riddle {
  /** The board that the rows were read on. */
  readonly rules: Rules;
  /** The board that the riddle itself suggests. */
  readonly inferred: Rules;
  readonly rows: readonly RiddleRow[];
  /** The header, the key, and what is said of the board. */
  readonly obeyed: readonly RiddleLine[];
  /** The remarks that were passed over. */
  readonly skipped: readonly RiddleLine[];
}

export interface RiddleRow extends RiddleLine {
  readonly clue: Clue;
}

type Choice = (inferred: Rules) => Rules;

/**
 * Reads a riddle as it is passed around. Each line is a row, a header, a key or a remark, or else an error names it.
 * `choose` may put another board in place of the inferred one.
 */
export function parseRiddle(text: string, choose: Choice = (inferred) => inferred): Riddle {
  const { forms, read, key, keyLines, headers, unused } = takeApart(text);
  const suggested = suggestedBoard(forms, read, choose);
  const kind = colorNoun(suggested);
  const example = `${formatCode(suggested, exampleCode(suggested))}=1,0`;
  const reader = { rules: choose(suggested), kind, read };
  const { rows, others } = rowsOf(reader, forms, example);
  if (requireRowCount(rows).length === 0) throw new InputError(CAUSES.noRows(example));

  const remarks = others.filter(
    ({ plain, starts }) => !RULER.test(plain) && !(starts.at(-1)!.tag && !starts.at(-1)!.text),
  );
  const { inferred, statements } = withStatements(suggested, remarks, rows);
  const rules = choose(inferred);
  const clues = cluesOf({ ...reader, rules }, rows);

  if (keyLines[0] && !key.bearsOn([...rows.map(({ feedback }) => feedback), ...headers.map(({ plain }) => plain)])) {
    throw new LineError(keyLines[0], CAUSES.unusedKey);
  }
  const isBare = hasBareCounts(rows) && !headers.some(({ columns }) => columns.length > 0);
  const setting = { ...reader, rules, rows, clues, isBare, example };
  remarks.forEach((remark, at) => requireHarmless(setting, remark, remarks[at + 1]));
  requireOneGame(rows);

  // What a riddle says of its board counts for nothing on another.
  const heeded = rules.key === inferred.key ? statements : [];
  const passed = remarks.filter((remark) => !heeded.includes(remark) && /[\p{L}\d]/u.test(remark.plain));
  return {
    rules,
    inferred,
    rows: rows.map(({ line, text }, at) => ({ line, text, clue: clues[at]! })),
    obeyed: inOrder([...keyLines, ...headers, ...heeded]),
    skipped: inOrder([...unused, ...passed]),
  };
}

/** The board that the guesses alone suggest, whether or not their feedback can be read. */
export function boardOfRiddle(text: string): Rules | undefined {
  const { forms, read } = takeApart(text);
  return likeliestBoards(boardsOf(forms, read), forms)[0];
}

/** The first pass, which needs no board. */
function takeApart(text: string) {
  const all = linesOf(text);
  const lines = all
    .filter((line) => !isLeftOut(line))
    .map((line) => ({ ...line, plain: atLine(line, () => requireShort(withoutMarkup(requireShort(line.text)))) }));
  const title = lines[0] && isGameName(lines[0].plain) ? lines.slice(0, 1) : [];
  const { body, ...legend } = legendOf(lines.slice(title.length));
  const rowsSoFar: Forms[] = [];
  const forms = body.flatMap((line) => {
    const found = atLine(line, () => formsOfRows(line, legend.read));
    rowsSoFar.push(...found.filter(({ rows }) => rows.length > 0));
    requireRowCount(rowsSoFar);
    return found;
  });
  return { ...legend, forms, unused: [...title, ...all.filter(isLeftOut)] };
}

function inOrder(lines: readonly RiddleLine[]): RiddleLine[] {
  return lines.map(({ line, text }) => ({ line, text })).sort((one, other) => one.line - other.line);
}

/** Takes out the key and the header, wherever they stand, and gives the way to read feedback that they make. */
function legendOf(lines: readonly Line[]) {
  const defined = lines.map((line) => ({
    line,
    entries: entriesIn(line.plain),
  }));
  const key = new Key(defined.flatMap(({ entries = [] }) => entries));
  for (const { line, entries } of defined) {
    const unclear = entries?.find((entry) => !key.isClear(entry));
    if (unclear) throw new LineError(line, CAUSES.unclearKey(unclear.term));
  }
  const rest = defined.flatMap(({ line, entries }) =>
    entries ? [] : { ...line, columns: columnsIn(line.plain, key.read) },
  );
  const headers = rest.flatMap(({ columns, ...line }) => (columns ? { ...line, columns } : []));
  const [header, ...more] = headers.filter(({ columns }) => columns.length > 0);
  const rival = more.find(({ columns }) => columns.join().toLowerCase() !== header!.columns.join().toLowerCase());
  if (rival) throw new LineError(rival, CAUSES.otherColumns(header!.line));
  return {
    read: header ? underColumns(header.columns, key.read) : key.read,
    key,
    keyLines: defined.flatMap(({ line, entries }) => (entries ? line : [])),
    headers,
    body: rest.filter(({ columns }) => !columns),
  };
}

function suggestedBoard(lines: readonly Forms[], read: FeedbackReader, choose: Choice): Rules {
  const boards = boardsOf(lines, read);
  if (boards.length === 0) return parseBoard('lock');
  const chosen = boards.filter((board) => choose(board).pegs === board.pegs);
  const [board, other] = likeliestBoards(chosen.length > 0 ? chosen : boards.slice(0, 1), lines);
  if (other) throw new InputError(CAUSES.unclearLength(board!.pegs, other.pegs));
  return board!;
}

function withStatements(suggested: Rules, remarks: readonly Forms[], rows: readonly Row[]) {
  const guesses = rows.map(({ guess }) => guess.symbols.letters);
  const stated = remarks
    .map((line) => ({ line, facts: remarkIn(line.plain).facts }))
    .filter(({ facts }) => Object.values(facts).some((fact) => fact !== undefined));
  // A count of symbols can be checked only once they have been listed.
  const ordered = stated.toSorted((one, other) => Number(!one.facts.symbols) - Number(!other.facts.symbols));
  return {
    inferred: ordered.reduce((board, { line, facts }) => withFacts(board, line, facts, guesses), suggested),
    statements: stated.flatMap(({ line, facts }) => ((facts.symbols ?? facts.repeats === false) ? line : [])),
  };
}
