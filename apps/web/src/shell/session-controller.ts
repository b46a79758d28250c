import type { Outcome, Session } from '@codebreaker/referee';
import { withDraft } from '@codebreaker/referee/entry';
import type { Hint, HintRequest } from '@codebreaker/solver/coach';
import type { Choice, Draft } from '@codebreaker/solver/bets';
import type { Notes } from '@codebreaker/storage';
import type { ReactiveControllerHost } from 'lit';
import { askToKeepData, onStale } from '../services/store.ts';

/** Why the screen has changed. A move that the coach could not complete has no outcome. */
export type Change = { readonly kind: 'opened' | 'caught-up' | 'moved'; readonly hint?: Hint } & Partial<Outcome>;

/** Most moves are made sooner than this, and saying that one is under way would only flicker. */
const PATIENCE_MS = 150;

/** Drives the session on screen, whatever its mode, and keeps it in step with other tabs and with the calendar. */
export abstract class SessionController<State, Move, View> {
  protected readonly host: ReactiveControllerHost & View;
  #latest: object | undefined;
  /** The presses that are under way, and whether each has taken a while. */
  #presses = new Map<string, { isSlow: boolean }>();
  session: Session<State, Move> | undefined;

  constructor(host: ReactiveControllerHost & View) {
    this.host = host;
    onStale(() => this.catchUp());
  }

  /** Hears of each session that is brought on screen, and of each change to it. */
  protected abstract changed(change: Change): void;

  get state(): State {
    return this.session!.state;
  }

  get notes(): Notes {
    return this.session!.notebook.notes;
  }

  get isThinking(): boolean {
    return [...this.#presses.values()].some(({ isSlow }) => isSlow);
  }

  show(session: Session<State, Move> | undefined): void {
    this.session = session;
    this.#presses = new Map();
    this.#tell({ kind: 'opened' });
    this.#recallHints();
  }

  catchUp(): void {
    const news = this.session?.catchUp();
    if (news) this.#tell({ kind: 'caught-up', news });
    this.#recallHints();
    this.host.requestUpdate();
  }

  /** While a question is open, a change to the draft is the player's answer. */
  takeNotes(notes: Notes): void {
    const news = this.session!.keepNotes(notes);
    if (news) this.#tell({ kind: 'caught-up', news });
    this.host.requestUpdate();
    if (this.session!.coaching.isAnswer(notes.draft)) void this.hint();
  }

  putInForm(draft: Draft): void {
    this.takeNotes(withDraft(this.notes, draft));
  }

  pick(choice: Choice): void {
    const draft = this.session!.coaching.pick(choice);
    if (draft) this.session!.keepNotes(withDraft(this.notes, draft));
    if (draft) void this.hint();
    this.host.requestUpdate();
  }

  /** `meantFor` is the state that the player chose the move in, if they have since been asked to confirm it. */
  play(move: Move, meantFor?: State): Promise<void> {
    return this.press(move, (session) => session.play(move, meantFor));
  }

  /** Goes on with the hint on show, or asks for the next. If the player changes the draft meanwhile, the coach hears that too. */
  hint(ask: HintRequest['ask'] = 'step'): Promise<void> {
    return this.press(ask, async (session, isWanted) => {
      const { coaching } = session;
      for (;;) {
        const asked = String(session.notebook.notes.draft);
        const isTurned = ask === 'step' && coaching.turn();
        const outcome = isTurned ? { hint: session.hints.at(-1) } : await session.hint(ask, { isWanted });
        if (!outcome.hint || ask !== 'step') return outcome;
        const { notes } = session.notebook;
        const draft = coaching.fill(notes.draft);
        if (String(notes.draft) === asked && String(draft) !== asked) session.keepNotes(withDraft(notes, draft));
        if (!coaching.isAnswer(session.notebook.notes.draft)) return outcome;
      }
    });
  }

  /**
   * The one rule for a second press: while a press is under way, the same press does nothing. A different one goes
   * ahead, and withdraws whatever the coach was being asked.
   */
  protected async press(
    what: unknown,
    work: (session: Session<State, Move>, isWanted: () => boolean) => Promise<Omit<Change, 'kind'>>,
  ): Promise<void> {
    const session = this.session!;
    const presses = this.#presses;
    const key = JSON.stringify(what);
    const press = { isSlow: false };
    if (presses.has(key)) return;
    presses.set(key, press);
    const timer = setTimeout(() => ((press.isSlow = true), this.host.requestUpdate()), PATIENCE_MS);
    this.#latest = press;
    // A coach that fails has told the player why.
    const outcome = await work(session, () => this.#latest === press && this.session === session).catch(console.error);
    clearTimeout(timer);
    presses.delete(key);
    if (session === this.session) this.#tell({ kind: 'moved', ...outcome });
  }

  #tell(change: Change): void {
    if (change.kind === 'moved' && this.session!.isOver) askToKeepData();
    this.changed(change);
    this.host.requestUpdate();
  }

  #recallHints(): void {
    if (this.session && !this.session.isOver)
      this.session.recallHints().then(() => this.host.requestUpdate(), console.error);
  }
}
