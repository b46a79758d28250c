import { fits, formatPuzzleId, parseBoard, score, type Code, type Rules } from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import { countCodes } from '@codebreaker/engine/code';
import { keyPegsOf } from '@codebreaker/engine/feedback';
import { requestDaily } from '@codebreaker/engine/game-request';
import { MAX_PUZZLE_ROWS, type PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { say, type Sentence } from '@codebreaker/messages';
import type { Explanation, Level, Puzzle, Step } from '@codebreaker/solver/coach';
import type { AnswerOrder } from '@codebreaker/solver/puzzle/for-answer';
import { MAX_PUZZLE_CODES } from '@codebreaker/solver/puzzle/room';
import { keyOfPuzzle, rowSetOf, type SavedPuzzle } from '@codebreaker/storage';
import { puzzleMode, withStored, type PuzzleSession } from './mode.ts';
import type { Services } from '../services.ts';
import { Session } from '../session.ts';
import { dailyOrder } from './daily.ts';
import { byTime, isOver, stateOf, type PuzzleState } from './puzzle-state.ts';

/** Why an answer is wrong. */
export interface Objection {
  readonly code: Code;
  /** The rows that the text speaks of, counted from 1. */
  readonly rows: readonly number[];
  readonly text: Sentence;
  /** The step that the text tells, to draw. There is none without the coach. */
  readonly step?: Step;
}

/** A puzzle to be made. With none of these, it is the next on the path. */
interface Order {
  readonly rules?: Rules;
  readonly level?: Level;
  readonly technique?: string;
  readonly seed?: number;
  /** Whether to pass over one of the kind that was left unfinished. */
  readonly isFresh?: boolean;
}

export type PuzzleRequest =
  | ({ readonly kind: 'made' } & Order)
  | { readonly kind: 'daily'; readonly date?: string }
  /** From an ID or a riddle. A link may say that it is the daily puzzle of a `date`. */
  | ({ readonly kind: 'rows'; readonly date?: string } & PuzzleRows);

/** A small board has few puzzles, so the search for one that is new to the player has to end. */
const MAX_DRAWS = 12;

/** Whether rows that one code fits are within the limits of a puzzle and of its ID, as far as is known without the coach. */
export function canBePuzzle({ rules, clues }: PuzzleRows): boolean {
  return countCodes(rules) <= MAX_PUZZLE_CODES && clues.length <= MAX_PUZZLE_ROWS;
}

/** The date that a daily puzzle's link or shared text gives. */
export const dateInInvitation = (text: string): string | undefined =>
  /(?:date=|daily puzzle )(\d{4}-\d\d-\d\d)/i.exec(text)?.[1];

/** Decides which puzzle to open, and what the player's puzzles add up to. */
export function createPuzzles(services: Services) {
  const { store, platform, coach } = services;
  const all = () => store.puzzles.read().map(stateOf);
  const stored = ({ id }: { id: string }) => store.puzzles.read().find((other) => rowSetOf(other.id) === rowSetOf(id));
  const mode = puzzleMode(services, prove);
  let proved: { id: string; proof: Explanation } | undefined;

  async function prove({ id, rules, clues }: PuzzleState): Promise<Explanation> {
    if (proved?.id !== id) proved = { id, proof: await coach.explain(rules, clues) };
    return proved.proof;
  }

  function blank(rules: Rules, { clues, level, techniques }: Puzzle): SavedPuzzle {
    return { id: formatPuzzleId({ rules, clues }), level, techniques, moves: [] };
  }

  /** Of two puzzles that different generators made for one date, the one that was played stands. */
  function dailyAmong(puzzles: readonly PuzzleState[], date: string): PuzzleState | undefined {
    const own = puzzles.filter(({ daily }) => daily === date);
    return own.filter(isOver).sort(byTime)[0] ?? own.find(({ status }) => status === 'playing') ?? own[0];
  }

  async function findDaily(asked?: string): Promise<SavedPuzzle> {
    // A date has a puzzle as soon as it has a code.
    const { daily: date } = requestDaily(platform.now(), asked);
    const opened = dailyAmong(all(), date);
    if (opened) return opened;
    const { rules, ...order } = dailyOrder(date);
    return { ...blank(rules, await coach.generatePuzzle(rules, order)), daily: date };
  }

  async function findRows({ rules, clues, date }: PuzzleRows & { date?: string }): Promise<SavedPuzzle> {
    const id = formatPuzzleId({ rules, clues });
    const known = stored({ id });
    const found = known ? { ...known, id } : blank(rules, await coach.gradePuzzle(rules, clues));
    // Rows that come without a date may still be today's puzzle, or yesterday's from a friend further west.
    const recent = [0, -1].map((days) => localDate(new Date(platform.now().getTime() + days * 86_400_000)));
    const isLike = (day: string) => dailyOrder(day).level === found.level && dailyOrder(day).rules.key === rules.key;
    for (const day of found.daily ? [] : date ? [date] : recent.filter(isLike)) {
      // A date is believed only if that day's puzzle here is this one.
      const daily = await findDaily(day).catch(() => undefined);
      if (daily && rowSetOf(daily.id) === rowSetOf(id)) return { ...found, daily: day };
    }
    return found;
  }

  async function findMade(order: Order): Promise<SavedPuzzle> {
    const { seed, technique } = order;
    const isOpen = !order.rules && !order.level && seed === undefined;
    // The lessons bring much of the solver with them, which a page that shows none need not load.
    const [{ pathOf }, { lessonNamed }] = await Promise.all([import('./path.ts'), import('../train/progress.ts')]);
    const path = pathOf(all());
    const lesson = technique === undefined ? (isOpen ? path.next : undefined) : lessonNamed(path.lessons, technique);
    // A seed gives everyone the same puzzle, however far along the path they are.
    const drills = lesson?.drills.slice(seed === undefined ? lesson.drill - 1 : 0) ?? [{ board: 'classic' }];
    const choices = order.rules ? [order.rules] : drills.map(({ board }) => parseBoard(board));
    const drill = lesson?.id;
    const level = order.level ?? lesson?.level ?? (isOpen ? path.own.level : 1);
    const make = async (rules: Rules, seed: number) => ({
      ...blank(rules, await coach.generatePuzzle(rules, { seed, level, technique: drill })),
      drill,
    });
    if (seed !== undefined) return make(choices[0]!, seed);

    const isLike = (other: PuzzleState) =>
      choices.some(({ key }) => key === other.rules.key) && other.level === level && other.drill === drill;
    const waiting = all().filter((other) => isLike(other) && !isOver(other) && !other.daily && !other.wasSeen);
    if (waiting.length > 0 && !order.isFresh) return waiting.sort(byTime).at(-1)!;
    // A drill whose board has nothing new goes on to the lesson's next board.
    for (let draw = 0; ; draw++) {
      const made = await make(choices[Math.floor(draw / MAX_DRAWS)]!, platform.random(2 ** 31));
      if (!stored(made) || draw + 1 === MAX_DRAWS * choices.length) return made;
    }
  }

  function find(request: PuzzleRequest): Promise<SavedPuzzle> {
    if (request.kind === 'daily') return findDaily(request.date);
    return request.kind === 'rows' ? findRows(request) : findMade(request);
  }

  /** A puzzle is stored once it is opened, so that asking for its level or its date again brings it back. */
  async function open(request: PuzzleRequest): Promise<PuzzleSession> {
    const found = await find(request);
    const { state } = await store.exclusively(() => mode.save(withStored(services, found)));
    return new Session(services, mode, state);
  }

  return {
    all,
    isKnown: (id: string) => stored({ id }) !== undefined,

    /** The puzzle that the player has for this request, which may be over, or else a new one. */
    open,

    /** The puzzle that `open` would give. Only a daily one is stored, so that it stays as it was shown. */
    async peek(request: PuzzleRequest): Promise<PuzzleState> {
      const puzzle = withStored(services, await find(request));
      return puzzle.daily ? (await store.exclusively(() => mode.save(puzzle))).state : puzzle;
    },

    /** Notes that the solver has shown the answer to these rows, so that solving them earns nothing. */
    async markSeen(rows: PuzzleRows): Promise<PuzzleState> {
      const session = await open({ kind: 'rows', ...rows });
      await session.play({ kind: 'seen' });
      return session.state;
    },

    /** A puzzle for its maker's answer, of the level or the nearest. It is kept as seen, so trying it out earns nothing. */
    async forAnswer(rules: Rules, order: AnswerOrder): Promise<Puzzle & PuzzleRows & { id: string }> {
      const puzzle = await coach.puzzleForAnswer(rules, order);
      const saved = blank(rules, puzzle);
      await new Session(services, mode, withStored(services, saved)).play({ kind: 'seen' });
      return { ...puzzle, rules, id: saved.id };
    },

    /** The same puzzle from the start. It earns nothing. */
    again(puzzle: PuzzleState): PuzzleSession {
      const moves = [{ at: platform.now().toISOString(), kind: 'seen' as const }];
      const firstAttempt = puzzle.firstAttempt ?? puzzle;
      return new Session(services, mode, { ...stateOf({ ...puzzle, moves }), firstAttempt });
    },

    /** The proof and the answer, which only a puzzle that is over gives away. */
    proof: async (puzzle: PuzzleState): Promise<Explanation | undefined> =>
      isOver(puzzle) ? prove(puzzle) : undefined,

    /** What is wrong with an answer. Without the coach, it is the first row that it does not fit. */
    async objectionTo({ rules, clues }: PuzzleState, code: Code): Promise<Objection> {
      const contradiction = await coach.findContradiction(rules, clues, code).catch(() => undefined);
      const step = contradiction?.steps[0];
      if (contradiction && step?.rows) return { code, rows: step.rows, text: contradiction.text, step };
      const row = clues.findIndex((clue) => !fits(code, clue)) + 1;
      const clue = clues[row - 1]!;
      const text = say('coach.misfit.miscount', { row, has: keyPegsOf(clue), would: score(code, clue.guess) });
      return { code, rows: [row], text };
    },

    /** Puzzles that are begun and not over, the latest first. Notes are a beginning too. */
    waiting(): PuzzleState[] {
      const hasNotes = (puzzle: PuzzleState) => store.notes(keyOfPuzzle(puzzle)).read() !== undefined;
      const isWaiting = (puzzle: PuzzleState) => puzzle.status === 'playing' || (!isOver(puzzle) && hasNotes(puzzle));
      return all().filter(isWaiting).sort(byTime).reverse();
    },

    /** A date's puzzle as far as it is known without making it. */
    dailyState(date: string): Pick<PuzzleState, 'level' | 'status'> {
      return dailyAmong(all(), date) ?? { level: dailyOrder(date).level, status: 'new' };
    },

    solvedDates(): Set<string> {
      const dailies = all().filter(({ daily }) => daily);
      const dates = dailies.map(({ daily }) => daily!);
      return new Set(dates.filter((date) => dailyAmong(dailies, date)!.status === 'solved'));
    },
  };
}
