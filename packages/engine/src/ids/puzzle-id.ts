import { say } from '@codebreaker/messages';
import { requireCode } from '../code.ts';
import { requireFeedback, type Clue } from '../feedback.ts';
import { bodyOf, packFields, readFields, tidyId, withCheck, type Field } from './id-text.ts';
import { attempt, InputError, quote, tidy } from '../input-error.ts';
import { parseBoard, type Rules } from '../rules.ts';

// A puzzle's ID holds its board and rows, so it outlives any generator. Every constant here is frozen; docs/data.md
// describes the format.

/** No game ID has a U. */
const PREFIX = 'PUZ';
const BOARDS = ['mini', 'classic', 'super', 'bulls', 'box', 'lock'];
/** Any other board's key is spelled out. */
const KEY_CHARACTERS = '0123456789abcdefghijklmnopqrstuvwxyz-';
const BOARD_RADIX = 16;
const SPELLED = 15;
const KEY_LENGTH_RADIX = 64;

export const MAX_PUZZLE_ROWS = 50;

export interface PuzzleRows {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
}

export function formatPuzzleId({ rules, clues }: PuzzleRows): string {
  if (clues.length > MAX_PUZZLE_ROWS)
    throw new InputError(say('input.puzzleRows', { most: MAX_PUZZLE_ROWS, count: clues.length }));
  const board: Field[] = BOARDS.includes(rules.key)
    ? [[BOARDS.indexOf(rules.key), BOARD_RADIX]]
    : [
        [SPELLED, BOARD_RADIX],
        [rules.key.length, KEY_LENGTH_RADIX],
        ...[...rules.key].map((character): Field => [KEY_CHARACTERS.indexOf(character), KEY_CHARACTERS.length]),
      ];
  const rows = clues.flatMap(({ guess, correct, misplaced }): Field[] => [
    ...guess.map((peg): Field => [peg, rules.colors.length]),
    [correct, rules.pegs + 1],
    [misplaced, rules.pegs + 1],
  ]);
  return PREFIX + withCheck(packFields([...board, ...rows]));
}

/** The puzzle's ID in a link, a command or shared text, still unchecked. An ID alone may be typed in groups. */
export function puzzleIdIn(text: string): string | undefined {
  const ending = tidy(text.slice(-1000));
  const inGroups = /^PUZ(?!ZL)[\w\s-]*$/.exec(ending)?.[0];
  return inGroups ?? ending.match(/\bPUZ(?!ZL)[\w-]{5,}/g)?.at(-1);
}

/** Reads a puzzle's ID, alone or in a link, a command or shared text. */
export function parsePuzzleId(text: string): PuzzleRows {
  const id = tidyId(puzzleIdIn(text) ?? text);
  const body = id.startsWith(PREFIX) && id.length > 7 ? bodyOf(id.slice(PREFIX.length)) : undefined;
  if (body === undefined) throw new InputError(say('input.notPuzzleId', { text: quote(text.trim()) }));
  if (PREFIX + withCheck(body) !== id) {
    throw new InputError(say('input.idTypo', { id: quote(id) }));
  }
  const puzzle = attempt(() => unpack(body));
  if (puzzle && attempt(() => formatPuzzleId(puzzle)) === id) return puzzle;
  throw new InputError(say('input.idNewer', { id: quote(id) }));
}

function unpack(body: bigint): PuzzleRows {
  const { take, rest } = readFields(body);
  const spell = () =>
    Array.from({ length: take(KEY_LENGTH_RADIX) }, () => KEY_CHARACTERS[take(KEY_CHARACTERS.length)]).join('');
  const board = take(BOARD_RADIX);
  const rules = parseBoard(board === SPELLED ? spell() : (BOARDS[board] ?? ''));
  const clues = [];
  while (rest() > 1n) {
    const pegs = Array.from({ length: rules.pegs }, () => take(rules.colors.length));
    const feedback = { correct: take(rules.pegs + 1), misplaced: take(rules.pegs + 1) };
    clues.push({ guess: requireCode(rules, pegs), ...requireFeedback(rules, feedback) });
  }
  return { rules, clues };
}
