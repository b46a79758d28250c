import type { Code, Game, Rules } from '@codebreaker/engine';
import type { Ask, Outcome, Referee, Session, Warning, Wish } from '@codebreaker/referee';
import type { Hint } from '@codebreaker/solver';
import type { Notes } from '@codebreaker/storage';
import { afterGuess, blankNotes, fitNotes } from '../board/draft.ts';
import type { Choices } from '../shell/store.ts';

export type Change = { readonly kind: 'opened' | 'caught-up' } | ({ readonly kind: 'moved' } & Outcome);

export interface GameHost {
  requestUpdate(): void;
  /** Hears of each game that is brought on screen, and of each change to it. */
  gameChanged(change: Change): void;
}

/** The game on screen, the guess being built, and what the coach has just said. The referee decides the rest. */
export class GameController {
  readonly #host: GameHost;
  readonly #referee: Referee;
  readonly #choices: Choices;
  /** Stands for the request that the coach is working on. */
  #request: object | undefined;

  session!: Session;
  notes!: Notes;
  warning: Warning | undefined;
  warns: boolean;
  /** Other games in progress. */
  waiting: Game[] = [];
  /** The game that was given up to make way for this one. */
  forfeited: Game | undefined;

  constructor(host: GameHost, referee: Referee, choices: Choices) {
    this.#host = host;
    this.#referee = referee;
    this.#choices = choices;
    this.warns = choices.read().warn ?? false;
  }

  get game(): Game {
    return this.session.game;
  }

  /** The newest hint, until the next guess. */
  get currentHint(): Hint | undefined {
    return this.session.hints.findLast(({ row }) => row === this.game.clues.length);
  }

  get isThinking(): boolean {
    return this.#request !== undefined;
  }

  show(session: Session, forfeited?: Game): void {
    this.session = session;
    this.forfeited = forfeited;
    this.#readNotes();
    this.#listWaiting();
    this.#changed({ kind: 'opened' });
  }

  open(wish: Wish): void {
    this.show(this.#referee.open(wish));
  }

  pickBoard(rules: Rules): void {
    this.#choices.remember({ board: rules.key });
    this.open({ origin: 'random', rules });
  }

  async newGame(): Promise<void> {
    const { session, forfeited } = await this.#referee.next(this.game, this.#choices.board());
    this.show(session, forfeited);
  }

  /** Shows the game as it stands, after another tab has stored something or the day has changed. */
  catchUp({ withNotes } = { withNotes: false }): void {
    const news = this.session.catchUp();
    if (withNotes) this.#readNotes();
    this.#listWaiting();
    if (news) this.#changed({ kind: 'caught-up' });
    this.#host.requestUpdate();
  }

  takeNotes(notes: Notes): void {
    this.notes = notes;
    this.warning = undefined;
    this.session.keepNotes(notes);
    this.#host.requestUpdate();
  }

  setWarns(warn: boolean): void {
    this.warns = warn;
    this.warning = undefined;
    this.#choices.remember({ warn });
    this.#host.requestUpdate();
  }

  /** Plays the guess, unless it earns a warning. Submitting the same guess again plays it anyway. */
  async guess(code: Code): Promise<void> {
    const { session, notes } = this;
    if (!this.warns || this.warning || !session.contradicts(code)) {
      // The form is cleared at once, so that a quick player's next peg, or second Enter, finds it empty.
      this.takeNotes(afterGuess(notes));
      const outcome = await session.guess(code);
      // The dodger cannot answer without the coach, and the guess is handed back.
      if (outcome.coachFault) this.takeNotes(notes);
      return this.#take(session, outcome);
    }
    const rows = this.game.clues.length;
    await this.#ask(async (isCurrent) => {
      // The player may change the guess while the worker is loading.
      const isWanted = () => isCurrent() && String(this.notes.draft) === String(code);
      const outcome = await session.guess(code, { warn: true, isWanted });
      const isPlayed = !outcome.warning && isWanted() && session.game.clues.length > rows;
      if (isPlayed && session.game.status === 'playing') this.takeNotes(afterGuess(this.notes));
      return outcome;
    });
  }

  async giveUp(): Promise<void> {
    const { session } = this;
    this.#take(session, await session.giveUp());
  }

  hint(ask: Ask): Promise<void> {
    return this.#ask((isWanted) => this.session.hint(ask, { isWanted }));
  }

  /** Only the latest request is answered, and only while its position lasts. */
  async #ask(work: (isCurrent: () => boolean) => Promise<Outcome>): Promise<void> {
    const { session } = this;
    const request = (this.#request = {});
    this.#host.requestUpdate();
    // A coach that fails has told the player why.
    const outcome = await work(() => this.#request === request).catch(console.error);
    if (this.#request !== request) return;
    this.#request = undefined;
    this.#take(session, outcome ?? {});
  }

  #take(session: Session, outcome: Outcome): void {
    if (session === this.session) this.#changed({ kind: 'moved', ...outcome });
  }

  #changed(change: Change): void {
    this.#request = undefined;
    this.warning = change.kind === 'moved' ? change.warning : undefined;
    this.#host.gameChanged(change);
    this.#host.requestUpdate();
  }

  #readNotes(): void {
    const { rules } = this.game;
    const notes = fitNotes(rules, this.session.notes ?? blankNotes(rules));
    if (JSON.stringify(notes) !== JSON.stringify(this.notes)) this.notes = notes;
  }

  #listWaiting(): void {
    this.waiting = this.#referee.waiting(this.game);
  }
}
