import {
  createGame,
  fits,
  formatGameId,
  parseBoard,
  randomCode,
  seededRandom,
  startGame,
  type Code,
  type Game,
  type GameRequest,
  type Rules,
} from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import { dailyStreak } from '@codebreaker/engine/results/daily-streak';
import { isUntouched } from '@codebreaker/engine/game';
import { isDodged, isReplay, kindOf } from '@codebreaker/engine/game-kind';
import { answersRequest } from '@codebreaker/engine/game-request';
import type { PastGame, Streak } from '@codebreaker/engine/results/stats';
import type { Contradiction } from '@codebreaker/solver/coach';
import { gameMode, type GameSession } from './mode.ts';
import type { Services } from '../services.ts';
import { Session, type Outcome, type Withdrawable } from '../session.ts';
import {
  begunGames,
  bookmarkOf,
  endingsIn,
  existingGame,
  isOnLine,
  newGame,
  requestFor,
  requestOf,
  type Bookmark,
  type GameChoice,
} from './opening.ts';
import { settle } from './records.ts';
import type { Reviews } from './reviews.ts';

interface Offer {
  readonly game: Game;
  /** Whether a new game would give this one up. */
  readonly isReplaced: boolean;
  /** Whether a new game would have the same code, and count for nothing, so that there is nothing to ask. */
  readonly isOnlyWay: boolean;
}

export interface GuessOutcome extends Outcome {
  /** Set if the guess was held back. */
  readonly warning?: Contradiction;
  /** Why the guess was played without a warning that may have been due. */
  readonly coachFault?: unknown;
}

const isMeant = (game: Game, request: GameRequest, isSpecific: boolean) =>
  isSpecific ? answersRequest(game, request) : isDodged(game) === isDodged(request);

/** Whether giving up would lose the player anything: guesses, or the one try at a day's code. */
export const hasStake = (game: Game): boolean => game.clues.length > 0 || Boolean(game.daily);

/** Starts games, and finds them again. */
export function createGames(services: Services, reviews: Reviews) {
  const { store, platform, coach } = services;
  const mode = gameMode(services, reviews);
  const sit = (game: Game, choice?: GameChoice): GameSession =>
    new Session(services, mode, { game, wantsToday: choice === 'today' });
  const start = (choice: GameChoice) => sit(newGame(services, choice), choice);
  const begun = () => begunGames(services);

  /** Leaves a game for good, which gives it up unless it had not begun or has moved on in another window. */
  async function abandon(game: Game): Promise<void> {
    const session = sit(game);
    if (session.isOver || session.state.game.clues.length > game.clues.length) return;
    if (isUntouched(session.state.game)) {
      store.games.drop(game);
      return void store.notes(game.id).remove();
    }
    await session.play({ kind: 'give-up' });
    // Nobody waits for this review, but the history keeps its loss.
    if (game.clues.length > 0) reviews.ofEnded(session.state.game).catch(() => {});
  }

  /** Stores a code that the player has met outside a game, as an unplayed replay, so that playing it later is one too. */
  function noteSeen(id: string, request: GameRequest): Promise<unknown> {
    const { setup, secret } = startGame(request, platform).snapshot();
    const seen = createGame({ ...setup, id, origin: 'replay' }, secret).giveUp();
    return store.exclusively(() => (store.games.save(seen, setup.startedAt), settle(services)));
  }

  const noteChallenge = (rules: Rules, secret: Code) =>
    noteSeen(`made-${formatGameId(rules, secret)}`, { origin: 'challenge', rules, secret });

  async function warningOf(game: Game, guess: Code): Promise<Contradiction | undefined> {
    const { rules, clues } = game;
    if (clues.every((clue) => fits(guess, clue))) return undefined;
    // The best guess is sometimes one that cannot win, and the coach does not argue with its own advice.
    const { best } = await coach.advise(rules, clues, { dodging: isDodged(game) });
    if (String(best) === String(guess)) return undefined;
    return coach.findContradiction(rules, clues, guess);
  }

  return {
    /** A new game, even if another like it is in progress. */
    start,
    abandon,
    resume: (game: Game) => sit(game),
    requestOf: (choice: GameChoice) => requestOf(services, choice),

    /** The game that the player has for this choice, or else a new one. A tab that is reloaded gets its own back. */
    open(choice: GameChoice, bookmark: Bookmark = {}): GameSession {
      const isMarked = (game: Game) => isOnLine(game, bookmark);
      const { id } = bookmark;
      const marked = id
        ? (store.games.unfinished().find(isMarked) ??
          endingsIn(services, { id }).find(({ game }) => isMarked(game))?.game)
        : undefined;
      const isSpent = choice === 'today' && marked?.status !== 'playing' && marked?.daily !== localDate(platform.now());
      const game = (isSpent ? undefined : marked) ?? existingGame(services, choice);
      return game ? sit(game, choice) : start(choice);
    },

    replay: (game: Game) => start(requestFor(game)),

    /** A game against the same kind of codemaker: on this one's board or, after a daily or a challenge, on the usual one. */
    next: (game: Game, usual: Rules) =>
      start({
        origin: isDodged(game) ? 'dodger' : 'random',
        rules: kindOf(game).link === 'board' ? game.rules : usual,
      }),

    /** With `warn`, a guess that contradicts a row is held back. `name` goes on a record, should the guess set one. */
    async guess(
      session: GameSession,
      code: Code,
      { warn, name, isWanted }: { warn?: boolean; name?: string } & Withdrawable = {},
    ): Promise<GuessOutcome> {
      let coachFault: unknown;
      // The game goes on without its coach.
      const ask = (state: { game: Game }) => warningOf(state.game, code).catch((fault) => void (coachFault = fault));
      const { help: warning, ...checked } = warn ? await session.help(ask, { isWanted }) : { result: 'made' as const };
      if (warning || checked.result !== 'made') return { ...checked, warning };
      const { result, news = checked.news } = await session.play({ kind: 'guess', code, name });
      return { result, news, coachFault };
    },

    noteChallenge,

    /** For a match or a puzzle that draws its codes from a seed, which are those of the seed's games. */
    noteSeed(seed: number): Promise<unknown> {
      const rules = parseBoard('classic');
      const drawn = { seed: String(seed), secret: randomCode(rules, seededRandom(seed)) };
      return noteSeen(`seed-${seed}`, { origin: 'random', rules, drawn });
    },

    /** Gives up a code that the player has asked to be shown, so that it earns them nothing later. */
    async reveal(choice: GameChoice): Promise<void> {
      const session = sit(existingGame(services, choice) ?? newGame(services, choice));
      if (!isReplay(session.state.game)) await session.play({ kind: 'give-up' });
    },

    /** A shared result is a challenge too, unless it invites to a date or to the dodger. */
    noteShared: async (game: Game) =>
      void (game.daily || isDodged(game) || (await noteChallenge(game.rules, game.secret!))),

    /**
     * The game to continue without being asked: the one begun last, or else one that has only notes. A choice that is not
     * specific means any game against its kind of codemaker. Failing an ordinary game, one against the dodger will do.
     */
    resumable(choice: GameChoice, isSpecific: boolean): Game | undefined {
      const request = requestOf(services, choice);
      const unfinished = store.games.unfinished().sort((a, b) => Number(isUntouched(a)) - Number(isUntouched(b)));
      const find = (wanted: GameRequest) => unfinished.find((game) => isMeant(game, wanted, isSpecific));
      return find(request) ?? (request.origin === 'random' ? find({ ...request, origin: 'dodger' }) : undefined);
    },

    /**
     * The game to ask about before starting a new one: one like it, which the new one would replace, or else (unless the
     * player was specific) any other, which would keep.
     */
    offer(choice: GameChoice, isSpecific: boolean): Offer | undefined {
      const request = requestOf(services, choice);
      const candidates = begun().filter((game) => isMeant(game, request, isSpecific));
      const like = candidates.find((game) => answersRequest(game, request));
      const game = like ?? candidates[0];
      return game && { game, isReplaced: game === like, isOnlyWay: game === like && kindOf(game).link !== 'board' };
    },

    /** Games in progress, the latest begun first, apart from the line that `current` is on. */
    waiting: (current?: Game): Game[] => begun().filter((game) => !current || !isOnLine(game, bookmarkOf(current))),

    /** Finished games, oldest first: the dodger's, the others, or both. Throws if they cannot be read. */
    history: (dodged?: boolean): PastGame[] =>
      store.games
        .endings(dodged ? { log: 'dodger' } : undefined)
        .filter(({ game, unplayed }) => !unplayed && (dodged ?? isDodged(game)) === isDodged(game)),

    dailyStreak: (): Streak => dailyStreak(endingsIn(services, { log: 'daily' }), localDate(platform.now()), begun()),
  };
}
