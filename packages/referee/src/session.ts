import {
  createGame,
  fits,
  isReplay,
  isUntouched,
  kindOf,
  localDate,
  type Code,
  type Game,
} from '@codebreaker/engine/parts';
import type { Contradiction, Hint, HintRequest } from '@codebreaker/solver';
import type { Notes } from '@codebreaker/storage';
import type { Equipment } from './equipment.ts';
import { HintLog } from './hint-log.ts';
import { bookmarkOf, requestFor, type Bookmark, type Opening } from './opening.ts';
import type { NewRecord, Records } from './records.ts';
import type { Reviews } from './reviews.ts';

/** What happened to a game while this window was not looking. */
export type News = 'moved-on' | 'ended' | 'new-day';

export type Ask = HintRequest['ask'];

export interface Warning extends Contradiction {
  readonly guess: Code;
}

export interface Outcome {
  /** What the game had to catch up on first. After `ended`, the move was not made. */
  readonly news?: News;
  /** Set if the guess was held back. */
  readonly warning?: Warning;
  /** Why the guess was played without a warning that may have been due, or could not be played against the dodger. */
  readonly coachFault?: unknown;
  readonly hint?: Hint;
  readonly record?: NewRecord;
}

/** Lets a player withdraw a request while the coach is at work, so that they pay nothing for it. */
interface Withdrawable {
  readonly isWanted?: () => boolean;
}

export interface Officials extends Equipment {
  readonly opening: Opening;
  readonly records: Records;
  readonly reviews: Reviews;
}

/** One game, as one tab or terminal plays it. Each move catches up with storage, is made and is saved under one lock. */
export class Session {
  readonly #with: Officials;
  #game: Game;
  #wantsToday: boolean;
  #log: HintLog;

  constructor(officials: Officials, game: Game, wantsToday = false) {
    this.#with = officials;
    this.#game = game;
    this.#wantsToday = wantsToday;
    this.#log = new HintLog(officials.store.hints(game));
    this.catchUp();
  }

  get game(): Game {
    return this.#game;
  }

  get bookmark(): Bookmark {
    return bookmarkOf(this.#game);
  }

  /** Whether this is today's daily code, asked for as today's rather than by its date. */
  get isToday(): boolean {
    return this.#wantsToday && this.#game.daily === this.#today;
  }

  /** Whether today's daily code was asked for, and a newer one has come out since this one was begun. */
  get isOvertaken(): boolean {
    return this.#wantsToday && !this.isToday;
  }

  /** Whether the game is over, and storage has refused it. */
  get isUnsaved(): boolean {
    return this.#with.store.games.isUnsaved(this.#game);
  }

  /** Every hint given in this game, oldest first. */
  get hints(): readonly Hint[] {
    return this.#log.hints;
  }

  get #today(): string {
    return localDate(this.#with.platform.now());
  }

  /** Brings the game up to date with other tabs and terminals, with imports, and with the calendar. */
  catchUp(): News | undefined {
    const before = this.#game;
    if (before.status !== 'playing') return undefined;
    const { opening, store } = this.#with;
    const isNewDay = this.isOvertaken && isUntouched(before);
    let game = store.games.latest(before);
    if (isNewDay && (isUntouched(game) || game.status !== 'playing'))
      game = opening.existing('today') ?? opening.start('today');
    // A daily or a challenge that is only open here may have been played meanwhile under another ID.
    else if (isUntouched(game) && !isReplay(before) && kindOf(before).link !== 'board')
      game = opening.existing(requestFor(before)) ?? game;

    if (game.id === before.id) this.#log.reload();
    else this.#log = new HintLog(store.hints(game));
    this.#game = isUntouched(game) ? this.#begunNow(game) : game;
    if (game.status !== 'playing') {
      opening.tidyAfter(before);
      return 'ended';
    }
    if (game.daily !== before.daily) return 'new-day';
    return game.clues.length === before.clues.length ? undefined : 'moved-on';
  }

  /** With `warn`, a guess that contradicts a row is held back. `name` goes on a record, should the guess set one. */
  async guess(code: Code, options: { warn?: boolean; name?: string } & Withdrawable = {}): Promise<Outcome> {
    const news = options.warn ? this.catchUp() : undefined;
    let coachFault: unknown;
    if (options.warn && this.contradicts(code)) {
      // The game goes on without its coach.
      const ask = (game: Game) => this.#warningOf(game, code).catch((fault) => void (coachFault = fault));
      const warning = await this.#help(ask, options);
      if (warning !== 'none') return { news, warning: warning === 'withdrawn' ? undefined : warning };
    }
    const outcome = await this.play(code, options.name);
    return { ...outcome, news: outcome.news ?? news, coachFault: outcome.coachFault ?? coachFault };
  }

  /** Has the codemaker answer a guess. */
  protected play(code: Code, name?: string): Promise<Outcome> {
    return this.move((game) => game.guess(code), name);
  }

  /** Whether the rows show that this is not the code. */
  contradicts(code: Code): boolean {
    return !this.#game.clues.every((clue) => fits(code, clue));
  }

  giveUp(): Promise<Outcome> {
    return this.move((game) => game.giveUp());
  }

  async hint(ask: Ask = 'step', options: Withdrawable = {}): Promise<Outcome> {
    const news = this.catchUp();
    const request = { ask, given: this.hints, ruledOut: this.notes?.ruledOut };
    const hint = await this.#help(({ rules, clues }) => this.#with.coach.giveHint(rules, clues, request), options);
    if (typeof hint === 'string') return { news };
    this.#log.add(hint);
    return { news, hint };
  }

  /** The player's notes. Colors that were crossed out before there was a grid are ruled out of every slot. */
  get notes(): Notes | undefined {
    const notes = this.#with.store.notes(this.#game).read();
    return notes && { ruledOut: notes.draft.map(() => notes.crossedOut), ...notes };
  }

  keepNotes(notes: Notes): void {
    const { store } = this.#with;
    // A random game is not saved until there is something to lose, which its first notes are.
    const game = isUntouched(this.#game) && !this.notes ? store.games.latest(this.#game) : undefined;
    if (game && isUntouched(game)) store.games.save(game);
    store.notes(this.#game).write(notes);
  }

  /** A game begins with its first guess or hint, however long ago it was opened. */
  #begunNow(game: Game): Game {
    if (game.startedOn === this.#today) return game;
    const { setup, secret, moves } = game.snapshot();
    const startedAt = this.#with.platform.now().toISOString();
    return createGame({ ...setup, startedAt, startedOn: this.#today }, secret, moves);
  }

  async #warningOf({ rules, clues }: Game, guess: Code): Promise<Warning | undefined> {
    const { coach } = this.#with;
    // The best guess is sometimes one that cannot win, and the coach does not argue with its own advice.
    if (String((await coach.advise(rules, clues)).best) === String(guess)) return undefined;
    const contradiction = await coach.findContradiction(rules, clues, guess);
    return contradiction && { ...contradiction, guess };
  }

  /** Asks the coach, and charges for the answer unless it is no longer wanted or is about a position that has passed. */
  async #help<Help extends object>(
    ask: (game: Game) => Promise<Help | undefined>,
    { isWanted }: Withdrawable,
  ): Promise<Help | 'none' | 'withdrawn'> {
    const asked = this.#game;
    if (asked.status !== 'playing') return 'none';
    const help = await ask(asked);
    if (isWanted?.() === false) return 'withdrawn';
    if (!help) return 'none';
    let isCharged = false;
    await this.move((game) => {
      isCharged = game.id === asked.id && game.clues.length === asked.clues.length;
      // With no row to read, a hint can give nothing of the code away.
      return isCharged ? game.withHint({ isFree: game.clues.length === 0 }) : undefined;
    });
    return isCharged ? help : 'withdrawn';
  }

  protected async move(make: (game: Game) => Game | undefined, name?: string): Promise<Outcome> {
    const { store, opening, records, reviews } = this.#with;
    const { news, moved } = await store.exclusively(() => {
      const news = this.catchUp();
      const moved = this.#game.status === 'playing' ? make(this.#game) : undefined;
      if (!moved) return { news };
      records.moveOnTo(moved);
      this.#game = store.games.save(moved, { unplayed: moved.clues.length === 0 });
      return { news, moved: this.#game };
    });
    if (!moved || moved.status === 'playing') return { news };
    opening.tidyAfter(moved);
    reviews.noteEnded(moved);
    return { news, record: await records.claim(moved, name) };
  }
}
