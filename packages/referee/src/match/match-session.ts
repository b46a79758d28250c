import { randomCode, type Code, type Game, type Match, type Phrase, type Player } from '@codebreaker/engine/parts';
import { shownFigures, type Review } from '@codebreaker/solver/parts';
import type { Notes } from '@codebreaker/storage';
import { collectionOf, decodeMatch, encodeMatch, type MatchState } from '@codebreaker/storage/parts';
import type { Equipment } from '../equipment.ts';

/** What came of a move. It is not made if the match has meanwhile gone on to a turn that it was not meant for. */
export interface MatchOutcome {
  readonly isMade: boolean;
  readonly hasCaughtUp: boolean;
}

/** How a player broke codes: the guesses that their choices cost, and those that luck saved them. */
export interface Form {
  readonly cost: number;
  readonly luck: number;
  readonly exact: boolean;
  readonly gaveUp: boolean;
}

/** A stored match has no room for the reasons behind hundreds of rows. */
const MAX_REASONS = 30;

export const isInPlay = ({ match, isAbandoned }: MatchState) => !isAbandoned && match.awaits !== 'nothing';

/** Which game is on, and whether its code has been made. */
const turnOf = ({ games, awaits }: Match) => `${games.length} ${awaits}`;
const textOf = (state: MatchState) => JSON.stringify(encodeMatch(state));

/** One match, as one tab or terminal plays it. Each move catches up with storage, is made and is saved under one lock. */
export class MatchSession {
  readonly #with: Equipment;
  readonly #reviews = new Map<string, Promise<Review>>();
  #state: MatchState;

  constructor(equipment: Equipment, state: MatchState) {
    this.#with = equipment;
    this.#state = state;
  }

  get match(): Match {
    return this.#state.match;
  }

  get isAbandoned(): boolean {
    return this.#state.isAbandoned;
  }

  get isUnsaved(): boolean {
    return this.#collection.isUnsaved(this.match.id);
  }

  /** Who is to move, unless the match is over. */
  get mover(): Player | undefined {
    return isInPlay(this.#state) ? this.match.players[this.match.turn] : undefined;
  }

  /** For each row of the latest game, why the computer played it. */
  get reasons(): (Phrase | undefined)[] {
    const { reasons } = this.#state;
    const rows = this.#game?.clues ?? [];
    return rows.map((_, row) => reasons[row - rows.length + reasons.length]);
  }

  /** What the codebreaker has in hand in the latest game. */
  get notes(): Notes | undefined {
    return this.#game && this.#with.store.notes(this.#game).read();
  }

  keepNotes(notes: Notes): void {
    if (this.#game?.status === 'playing') this.#with.store.notes(this.#game).write(notes);
  }

  get #game(): Game | undefined {
    return this.match.games.at(-1)?.game;
  }

  get #collection() {
    return collectionOf(this.#with.store, 'matches');
  }

  /** Brings the match up to date with other windows and with imports, and returns whether that changed it. */
  catchUp(): boolean {
    const saved = this.#collection.read(this.match.id);
    const latest = saved ? decodeMatch(saved) : this.#state;
    const isNews = textOf(latest) !== textOf(this.#state);
    if (isNews) this.#state = latest;
    return isNews;
  }

  makeCode(secret: Code): Promise<MatchOutcome> {
    return this.#move(({ match }) => ({ match: match.makeCode(secret), reasons: [] }));
  }

  guess(code: Code): Promise<MatchOutcome> {
    return this.#move(({ match }) => ({ match: match.guess(code) }));
  }

  giveUp(): Promise<MatchOutcome> {
    return this.#move(({ match }) => ({ match: match.giveUp() }));
  }

  /** Leaves the match for good, with no winner. */
  abandon(): Promise<MatchOutcome> {
    return this.#move(() => ({ isAbandoned: true }));
  }

  /** Makes one move for the computer, whose turn it must be. Rejects if the coach cannot work. */
  async playComputer(): Promise<MatchOutcome> {
    const { coach, platform } = this.#with;
    if (this.match.awaits === 'code') return this.makeCode(randomCode(this.match.rules, platform.random));
    const { rules, clues } = this.#game!;
    const asked = textOf(this.#state);
    const options = { strength: this.mover!.strength!, seed: platform.random(2 ** 31) };
    const { guess, why } = await coach.breakCode(rules, clues, options);
    return this.#move((state) =>
      textOf(state) === asked
        ? { match: state.match.guess(guess), reasons: [...state.reasons, why].slice(-MAX_REASONS) }
        : undefined,
    );
  }

  /** The review of a finished game. It is stored nowhere, since the game may not be the owner's. */
  review({ id, rules, secret, clues }: Game): Promise<Review> {
    const guesses = clues.map(({ guess }) => guess);
    const key = `${id} ${String([secret, guesses])}`;
    const review = this.#reviews.get(key) ?? this.#with.coach.review(rules, secret!, guesses);
    this.#reviews.set(key, review);
    review.catch(() => this.#reviews.delete(key));
    return review;
  }

  /** Each player's form in a match that is over. */
  forms(): Promise<Form[]> {
    const { players, games } = this.match;
    return Promise.all(
      players.map(async (_, player) => {
        const own = games.filter(({ breaker }) => breaker === player).map(({ game }) => game);
        const reviews = await Promise.all(own.map((game) => this.review(game)));
        // As the reviews show them, so that a match's totals agree with its games' to the last digit.
        const total = (figure: 'cost' | 'luck') =>
          reviews.reduce((sum, review) => sum + shownFigures(review)[figure], 0) / 100;
        return {
          cost: total('cost'),
          luck: total('luck'),
          exact: reviews.every(({ exact }) => exact),
          gaveUp: own.some(({ status }) => status === 'given-up'),
        };
      }),
    );
  }

  #move(make: (state: MatchState) => Partial<MatchState> | undefined): Promise<MatchOutcome> {
    const { store } = this.#with;
    const meantFor = turnOf(this.match);
    return store.exclusively(() => {
      const hasCaughtUp = this.catchUp();
      const change = isInPlay(this.#state) && turnOf(this.match) === meantFor && make(this.#state);
      if (!change) return { isMade: false, hasCaughtUp };
      this.#state = { ...this.#state, ...change };
      this.#collection.write(encodeMatch(this.#state));
      if (this.#game && (this.isAbandoned || this.#game.status !== 'playing')) store.notes(this.#game).remove();
      return { isMade: true, hasCaughtUp };
    });
  }
}
