import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import type { Hint, HintRequest } from '@codebreaker/solver/coach';
import type { Notes } from '@codebreaker/storage';
import { Coaching } from './coaching.ts';
import { HintLog, type Answered } from './hint-log.ts';
import { Notebook } from './notebook.ts';
import type { Services } from './services.ts';

/** The rows that the player is working on. Notes and hints are stored under its `id`, or without one not at all. */
export type SessionRows = PuzzleRows & { readonly id?: string };

/** What sets one way of playing apart from the others. Everything else is the session's. */
export interface Mode<State, Move> {
  /** The play as storage now has it, after other windows, imports and midnight. */
  latest(state: State): State;
  /** Changes whenever the play moves on. */
  positionOf(state: State): string;
  isOver(state: State): boolean;
  rowsOf(state: State): SessionRows;
  /** Whether a move that was meant for one state may be made in a later one. By default it may. */
  isStillMeant?(move: Move, meantFor: State, state: State): boolean;
  /** Completes a move outside the lock, with what only the coach can supply, such as the dodger's answer. */
  resolve?(state: State, move: Move): Promise<Move> | undefined;
  /** Pure. */
  apply(state: State, move: Move, now: Date): State;
  /** Stores a state, which is the result of `move` if there is one. It may add what came of that, such as a record. */
  save(state: State, move?: Move): { state: State; isSaved: boolean };
  /** Hears of each state that the session comes to, whether by a move here or in another window. */
  watch?(state: State): void;
  /** For a mode that has hints: the move that pays for one, and what the coach needs to know. */
  readonly hinting?: { readonly move: Move; optionsFor(state: State): Partial<HintRequest> };
}

/** What happened while this window was not looking. */
export type News = 'moved-on' | 'ended';

export interface Outcome {
  /** `stale` means that the play had gone on to a turn that the move was not meant for. */
  readonly result: 'made' | 'stale' | 'ended';
  readonly news?: News;
}

/** Lets a player withdraw a request while the coach is at work, so that they pay nothing for it. */
export interface Withdrawable {
  readonly isWanted?: () => boolean;
}

/** One play, as one tab or terminal has it. Each move catches up with storage, is made and is saved under one lock. */
export class Session<State, Move> {
  readonly #services: Services;
  readonly #mode: Mode<State, Move>;
  #state!: State;
  #rows: SessionRows | undefined;
  #log!: HintLog;
  notebook!: Notebook;
  readonly coaching: Coaching = new Coaching(this);
  /** Whether storage took the latest move. */
  isSaved = true;

  constructor(services: Services, mode: Mode<State, Move>, state: State) {
    this.#services = services;
    this.#mode = mode;
    this.#show(state);
    this.catchUp();
  }

  get state(): State {
    return this.#state;
  }

  get rows(): SessionRows {
    return this.#rows!;
  }

  get isOver(): boolean {
    return this.#mode.isOver(this.#state);
  }

  /** The hints given on these rows, oldest first. Those from before a reload, or from another window, need `recallHints`. */
  get hints(): readonly Hint[] {
    return this.#log.hints;
  }

  /** The notes to mark as wrong, for as long as the player leaves them as they are. */
  get doubted(): NonNullable<Hint['notes']> {
    return this.#log.doubted;
  }

  catchUp(): News | undefined {
    if (this.isOver) return undefined;
    const before = this.#mode.positionOf(this.#state);
    this.#show(this.#mode.latest(this.#state));
    this.notebook.reload();
    return this.isOver ? 'ended' : this.#mode.positionOf(this.#state) === before ? undefined : 'moved-on';
  }

  /** `meantFor` is the state that the player chose the move in. Rejects, with no move made, if the coach cannot work. */
  async play(move: Move, meantFor: State = this.#state): Promise<Outcome> {
    const mode = this.#mode;
    const { store, platform } = this.#services;
    let news: News | undefined;
    for (;;) {
      const asked = this.#state;
      const resolving = this.isOver ? undefined : mode.resolve?.(asked, move);
      const resolved = resolving ? await resolving : move;
      const result = await store.exclusively(() => {
        news = this.catchUp() ?? news;
        if (this.isOver) return 'ended';
        if (mode.isStillMeant?.(move, meantFor, this.#state) === false) return 'stale';
        // The coach's answer is good only for the position that it was asked about.
        if (resolving && mode.positionOf(asked) !== mode.positionOf(this.#state)) return undefined;
        const { state, isSaved } = mode.save(mode.apply(this.#state, resolved, platform.now()), resolved);
        this.isSaved = isSaved;
        this.#show(state);
        return 'made';
      });
      if (result) return { result, news };
    }
  }

  /** Asks the coach, and charges for the answer as for a hint, unless there is none or it is no longer wanted. */
  async help<Help>(
    ask: (state: State) => Promise<Help | undefined>,
    { isWanted }: Withdrawable = {},
  ): Promise<Outcome & { help?: Help }> {
    const news = this.catchUp();
    if (this.isOver) return { result: 'ended', news };
    const asked = this.#state;
    const help = await ask(asked);
    if (isWanted?.() === false) return { result: 'stale', news };
    if (help === undefined) return { result: 'made', news };
    const { result, news: later = news } = await this.play(this.#mode.hinting!.move, asked);
    return { result, news: later, help: result === 'made' ? help : undefined };
  }

  /** Rejects, and costs nothing, if the coach cannot work. An app without a form can pass the `draft` to start from. */
  async hint(
    ask: HintRequest['ask'] = 'step',
    options?: Withdrawable & Pick<HintRequest, 'draft'>,
  ): Promise<Outcome & { hint?: Hint }> {
    let answered: Answered | undefined;
    const { result, news } = await this.help(async () => {
      const { ruledOut } = this.notebook;
      const draft = [...(options?.draft ?? this.notebook.notes.draft)];
      const { picked } = this.coaching;
      answered = await this.#log.ask({ row: this.#rows!.clues.length, ask, ruledOut, draft, picked });
      // What has been said already is not paid for again.
      return answered && this.#log.repeats(answered.hint) ? undefined : answered;
    }, options);
    if (result !== 'made' || !answered) return { result, news };
    this.#log.add(answered);
    return { result, news, hint: answered.hint };
  }

  /** Has the coach give the stored hints again. Returns whether that changed them. */
  recallHints(): Promise<boolean> {
    return this.#log.recall();
  }

  keepNotes(notes: Notes): News | undefined {
    // A play that was only opened is not stored, and its first notes need something to belong to.
    const isFirst = this.#rows!.clues.length === 0 && this.notebook.isBlank;
    const news = isFirst ? this.catchUp() : undefined;
    if (isFirst && !news && !this.isOver) this.#mode.save(this.#state);
    if (!this.isOver) this.notebook.keep(notes);
    return news;
  }

  #show(state: State): void {
    const before = this.#rows;
    const rows = this.#mode.rowsOf(state);
    const { store, coach } = this.#services;
    this.#state = state;
    this.#rows = rows;
    this.#mode.watch?.(state);
    if (before?.id && (before.id !== rows.id || this.isOver) && this.isSaved) {
      for (const spent of [store.notes(before.id), store.hints(before.id)]) spent.remove();
    }
    if (before && before.id === rows.id) return;
    this.notebook = new Notebook(rows.rules, rows.id ? store.notes(rows.id) : undefined);
    this.#log = new HintLog(rows.id ? store.hints(rows.id) : undefined, async ({ row, ...question }, given) => {
      const { rules, clues } = this.#rows!;
      const request = { ...question, given, hasForm: true, ...this.#mode.hinting?.optionsFor(this.#state) };
      // Two lines of one game share their hints, and the other may be further on.
      return row <= clues.length ? coach.giveHint(rules, clues.slice(0, row), request) : undefined;
    });
  }
}
