import { parseBoard, parsePuzzleId, type Rules } from '@codebreaker/engine';
import { parseWholeNumber } from '@codebreaker/engine/notation/whole-number';
import type { PuzzleRequest, PuzzleState } from '@codebreaker/referee';
import type { Level } from '@codebreaker/solver/coach';
import { absoluteLink, linkTo } from './links.ts';
import { parameter } from './navigation.ts';

export const PUZZLES_LINK = linkTo({ view: 'puzzles' });

export const dailyLink = (daily: string) => linkTo({ view: 'puzzle', daily });
export const levelLink = (level: number, { key }: Rules, isFresh = false) =>
  linkTo({ view: 'puzzle', level: String(level), board: key, ...(isFresh && { fresh: '1' }) });

/** The lasting address of a puzzle, which each of the others turns into. */
export function puzzleLink({ id, daily }: Pick<PuzzleState, 'id' | 'daily'>): string {
  return linkTo({ puzzle: id, ...(daily && { date: daily }) });
}

export const absolutePuzzleLink = (puzzle: PuzzleState) => absoluteLink(puzzleLink(puzzle));

/** Throws if the address cannot be read. */
export function requestInAddress(): PuzzleRequest {
  const [id, date, daily, board, level] = ['puzzle', 'date', 'daily', 'board', 'level'].map(parameter);
  if (id !== undefined) return { kind: 'rows', ...parsePuzzleId(id), date };
  if (daily !== undefined) return { kind: 'daily', date: daily || undefined };

  return {
    kind: 'made',
    rules: board === undefined ? undefined : parseBoard(board),
    level: level === undefined ? undefined : (parseWholeNumber('"level"', level, 1, 5) as Level),
    technique: parameter('technique'),
    isFresh: parameter('fresh') !== undefined,
  };
}
