import {
  countCodes,
  formatClue,
  formatPuzzleId,
  InputError,
  listOf,
  MAX_PUZZLE_ROWS,
  parseBoard,
  quote,
  requestDaily,
  type PuzzleRows,
  type Rules,
} from '@codebreaker/engine/parts';
import { MAX_PUZZLE_CODES, type Level, type Puzzle, type WordOptions } from '@codebreaker/solver/parts';
import { collectionOf, keyOfPuzzle } from '@codebreaker/storage/parts';
import type { Equipment } from '../equipment.ts';
import { dailyOrder } from './daily.ts';
import { storedDesk } from './desk.ts';
import { pathOf, type Lesson } from './path.ts';
import { PuzzleSession, withMove } from './session.ts';
import { isOver, standingOf, type SavedPuzzle, type Standing } from './standing.ts';

/** A puzzle to be made. With none of these, it is the next on the path. */
interface Order {
  readonly rules?: Rules;
  readonly level?: Level;
  readonly technique?: string;
  readonly seed?: number;
}

export type PuzzleWish =
  | ({ readonly kind: 'made' } & Order)
  | { readonly kind: 'daily'; readonly date?: string }
  /** From an ID or a riddle. A link may claim that it is the daily puzzle of a `date`. */
  | ({ readonly kind: 'rows'; readonly date?: string } & PuzzleRows);

/** A small board has few puzzles, so the search for one that is new to the player has to end. */
const MAX_DRAWS = 12;

/** Whether rows that one code fits are within the limits of a puzzle and of its ID, as far as is known without the coach. */
export function canBePuzzle({ rules, clues }: PuzzleRows): boolean {
  return countCodes(rules) <= MAX_PUZZLE_CODES && clues.length <= MAX_PUZZLE_ROWS;
}

export type Puzzles = ReturnType<typeof createPuzzles>;

/** Decides which puzzle to open, and what the player's puzzles add up to. */
export function createPuzzles(equipment: Equipment) {
  const { store, platform, coach } = equipment;
  const collection = collectionOf(store, 'puzzles');
  const stored = (puzzle: { id: string }) => collection.read(keyOfPuzzle(puzzle));
  const all = () => collection.all().map(standingOf);
  const path = (words?: WordOptions) => pathOf(all(), words);

  function blank(rules: Rules, { clues, level, techniques }: Puzzle): SavedPuzzle {
    return { id: formatPuzzleId({ rules, clues }), level, techniques, moves: [] };
  }

  /** Of two puzzles that different generators made for one date, the one that was played stands. */
  function dailyAmong(puzzles: readonly Standing[], date: string): Standing | undefined {
    const own = puzzles.filter(({ daily }) => daily === date);
    return own.filter(isOver).sort(byTime)[0] ?? own.find(({ status }) => status === 'playing') ?? own[0];
  }

  async function findDaily(asked?: string): Promise<SavedPuzzle> {
    // A date has a puzzle as soon as it has a code.
    const { daily: date } = requestDaily(platform.now(), asked) as { daily: string };
    const opened = dailyAmong(all(), date);
    if (opened) return stored(opened)!;
    const { rules, ...order } = dailyOrder(date);
    return { ...blank(rules, await coach.generatePuzzle(rules, order)), daily: date };
  }

  async function findRows({ rules, clues, date }: PuzzleRows & { date?: string }): Promise<SavedPuzzle> {
    const id = formatPuzzleId({ rules, clues });
    // A link's date is believed only if that day's puzzle here is this one.
    const daily = date === undefined ? undefined : await findDaily(date).catch(() => undefined);
    return daily?.id === id ? daily : (stored({ id }) ?? blank(rules, await coach.gradePuzzle(rules, clues)));
  }

  function lessonOf(technique: string, words?: WordOptions): Lesson {
    const { lessons } = path(words);
    const name = technique.trim().toLowerCase();
    const lesson = lessons.find(({ id, title }) => [id, title.toLowerCase()].includes(name));
    if (lesson) return lesson;
    const names = lessons.map(({ id }) => id);
    throw new InputError(`There is no technique called ${quote(technique)}. Choose ${listOf(names, 'or')}.`);
  }

  async function findMade(order: Order): Promise<SavedPuzzle> {
    const { seed, technique } = order;
    const isOpen = !order.rules && !order.level && seed === undefined;
    const lesson = technique === undefined ? (isOpen ? path().next : undefined) : lessonOf(technique);
    // A seed gives everyone the same puzzle, however far along the path they are.
    const rules = order.rules ?? parseBoard(lesson?.boards[seed === undefined ? lesson.drill - 1 : 0] ?? 'classic');
    const [drill, level] = [lesson?.id, order.level ?? lesson?.level ?? (isOpen ? 5 : 1)];
    const make = async (seed: number) => ({
      ...blank(rules, await coach.generatePuzzle(rules, { seed, level, technique: drill })),
      drill,
    });
    if (seed !== undefined) return make(seed);

    const isLike = (other: Standing) => other.rules.key === rules.key && other.level === level && other.drill === drill;
    const waiting = all().filter((other) => isLike(other) && !isOver(other) && !other.daily && !other.wasSeen);
    if (waiting.length > 0) return stored(waiting.sort(byTime).at(-1)!)!;
    for (let draw = 1; ; draw++) {
      const made = await make(platform.random(2 ** 31));
      if (!stored(made) || draw === MAX_DRAWS) return made;
    }
  }

  function find(wish: PuzzleWish): Promise<SavedPuzzle> {
    return wish.kind === 'daily' ? findDaily(wish.date) : wish.kind === 'rows' ? findRows(wish) : findMade(wish);
  }

  /** Stores a puzzle, with whatever was known of it before. Until a move is made, a failure loses nothing. */
  function keep(found: SavedPuzzle, change = (saved: SavedPuzzle) => saved): Promise<SavedPuzzle> {
    return store.exclusively(() => {
      const known = stored(found);
      const saved = change(
        known ? { ...known, drill: known.drill ?? found.drill, daily: known.daily ?? found.daily } : found,
      );
      if (JSON.stringify(saved) !== JSON.stringify(known))
        collection.write(saved, saved.moves.length > 0 && 'progress');
      return saved;
    });
  }

  function marked(saved: SavedPuzzle, kind: 'seen' | 'hint'): SavedPuzzle {
    const isSpare = isOver(standingOf(saved)) || saved.moves.some((move) => move.kind === kind);
    return isSpare ? saved : withMove(saved, { kind }, platform.now());
  }

  /** A riddle pasted with its rows in another order has another ID, but what its player was shown of it still counts. */
  function withKnown(saved: SavedPuzzle): SavedPuzzle {
    // A drill or a daily puzzle was set for its player, and is reached by its ID only on coming back to it.
    if (saved.drill ?? saved.daily) return saved;
    const riddle = riddleOf(standingOf(saved));
    const twins = all().filter((other) => other.id !== saved.id && riddleOf(other) === riddle);
    if (twins.some((twin) => isOver(twin) || twin.wasSeen)) return marked(saved, 'seen');
    return twins.some(({ hints }) => hints > 0) ? marked(saved, 'hint') : saved;
  }

  return {
    path,
    lessonOf,
    isKnown: (id: string) => stored({ id }) !== undefined,

    /** The puzzle that the player has for this wish, which may be over, or else a new one. */
    async open(wish: PuzzleWish): Promise<PuzzleSession> {
      const change = (found: SavedPuzzle) => (wish.kind === 'rows' ? withKnown(found) : found);
      const saved = await keep(await find(wish), change);
      return new PuzzleSession(equipment, storedDesk(store, saved), saved);
    },

    /** The puzzle that `open` would give. Only a daily one is stored, so that it stays as it was shown. */
    async peek(wish: PuzzleWish): Promise<Standing> {
      const found = await find(wish);
      return standingOf(found.daily ? await keep(found) : found);
    },

    /** Notes that the solver has shown the answer to these rows, so that solving them earns nothing. */
    async markSeen(rows: PuzzleRows): Promise<Standing> {
      return standingOf(await keep(await findRows(rows), (saved) => marked(saved, 'seen')));
    },

    /** Puzzles that are begun and not over, the latest first. Notes are a beginning too. */
    waiting(): Standing[] {
      const hasNotes = (puzzle: Standing) => store.notes({ id: keyOfPuzzle(puzzle) }).read() !== undefined;
      const begun = all().filter(
        (puzzle) => puzzle.status === 'playing' || (puzzle.status === 'new' && hasNotes(puzzle)),
      );
      return begun.sort(byTime).reverse();
    },

    /** A date's puzzle as far as it is known without making it. */
    dailyState(date: string): Pick<Standing, 'level' | 'status'> {
      return dailyAmong(all(), date) ?? { level: dailyOrder(date).level, status: 'new' };
    },

    solvedDates(): Set<string> {
      const dailies = all().filter(({ daily }) => daily);
      return new Set(
        dailies.map(({ daily }) => daily!).filter((date) => dailyAmong(dailies, date)!.status === 'solved'),
      );
    },
  };
}

function byTime(one: Standing, other: Standing): number {
  return Number(one.playedAt > other.playedAt) - Number(one.playedAt < other.playedAt);
}

/** What makes two puzzles one riddle: the symbols and the rows, whatever their order and the board's guess limit. */
function riddleOf({ rules, clues }: PuzzleRows): string {
  const rows = new Set(clues.map((clue) => formatClue(rules, clue)));
  return String([rules.colors.map(({ letter }) => letter), rules.repeats, [...rows].sort()]);
}
