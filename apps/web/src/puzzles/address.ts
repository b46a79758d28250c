import { InputError, parseBoard, parsePuzzleId, quote, type Rules } from '@codebreaker/engine';
import type { PuzzleWish, Standing } from '@codebreaker/referee';
import type { Level } from '@codebreaker/solver';
import { linkTo } from '../shell/links.ts';
import { parameter } from '../shell/navigation.ts';

export const PUZZLES_LINK = linkTo({ view: 'puzzles' });

export const lessonLink = (lesson: string) => linkTo({ view: 'puzzles', lesson });
export const drillLink = (technique: string) => linkTo({ view: 'puzzle', technique });
export const dailyLink = (daily: string) => linkTo({ view: 'puzzle', daily });
export const levelLink = (level: number, { key }: Rules) =>
  linkTo({ view: 'puzzle', level: String(level), board: key });

/** The lasting address of a puzzle, which each of the others turns into. */
export function puzzleLink({ id, daily }: Pick<Standing, 'id' | 'daily'>): string {
  return linkTo({ puzzle: id, ...(daily && { date: daily }) });
}

export const absolutePuzzleLink = (puzzle: Standing) => new URL(puzzleLink(puzzle), location.href).href;

/** Throws if the address cannot be read. */
export function wishInAddress(): PuzzleWish {
  const [id, date, daily, board, level] = ['puzzle', 'date', 'daily', 'board', 'level'].map(parameter);
  if (id !== undefined) return { kind: 'rows', ...parsePuzzleId(id), date };
  if (daily !== undefined) return { kind: 'daily', date: daily || undefined };
  if (level !== undefined && !/^[1-5]$/.test(level))
    throw new InputError(`The levels are 1 to 5, not ${quote(level)}.`);
  return {
    kind: 'made',
    rules: board === undefined ? undefined : parseBoard(board),
    level: level === undefined ? undefined : (Number(level) as Level),
    technique: parameter('technique'),
  };
}
