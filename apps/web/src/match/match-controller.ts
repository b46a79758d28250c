import type { Code, Game, Match } from '@codebreaker/engine/parts';
import type { Matches, MatchPlan, MatchSession } from '@codebreaker/referee';
import type { Notes } from '@codebreaker/storage';
import { afterGuess, blankNotes, fitNotes } from '../board/draft.ts';

/** What is on screen. `result` follows each game but the last, and in `watching` the computer is at work. */
export type Stage = 'setup' | 'making' | 'passing' | 'breaking' | 'watching' | 'result' | 'end';

export interface MatchHost {
  requestUpdate(): void;
  /** Hears of each move, whoever made it, and of each change of stage. */
  matchChanged(isNewStage: boolean): void;
}

/** Long enough to follow the computer's rows as they come. */
const PAUSE_MS = 900;

/** The match on screen, and the code or guess being built. The referee decides the rest. */
export class MatchController {
  readonly #host: MatchHost;
  readonly #matches: Matches;
  /** The turn whose result, or whose "pass the phone", has been tapped past. */
  #dismissed = '';
  #shown = '';
  #timer: number | undefined;

  session: MatchSession | undefined;
  /** A code in the making is in these alone. It is never stored, and goes with its stage. */
  notes!: Notes;
  /** Whether the computer cannot move, for want of the coach. */
  isStuck = false;

  constructor(host: MatchHost, matches: Matches) {
    this.#host = host;
    this.#matches = matches;
  }

  get match(): Match {
    return this.session!.match;
  }

  /** The game in play, or else the last to end. */
  get game(): Game | undefined {
    return this.match.games.at(-1)?.game;
  }

  get stage(): Stage {
    const { session } = this;
    if (!session || session.isAbandoned) return 'setup';
    const { mover, match } = session;
    if (!mover) return 'end';
    const isDismissed = this.#dismissed === this.#turn;
    if (match.awaits === 'code' && this.game && !isDismissed) return 'result';
    if (mover.strength) return 'watching';
    if (match.awaits === 'code') return 'making';
    const isHandedOver = match.players.every(({ strength }) => !strength) && this.game!.clues.length === 0;
    return isHandedOver && !isDismissed ? 'passing' : 'breaking';
  }

  get #turn(): string {
    const match = this.session?.match;
    return `${match?.id} ${match?.games.length} ${match?.awaits}`;
  }

  show(session: MatchSession | undefined): void {
    this.session = session;
    this.#changed();
  }

  /** Throws at once if the plan makes no match. */
  start(plan: MatchPlan): void {
    this.show(this.#matches.prepare(plan)());
  }

  async rematch(): Promise<void> {
    this.show(await this.#matches.rematch(this.match));
  }

  dismiss(): void {
    this.#dismissed = this.#turn;
    this.#changed();
  }

  /** Shows the match as it stands, after another tab has stored something. */
  catchUp(): void {
    const isNews = this.session?.catchUp();
    if (this.stage === 'breaking') this.#readNotes();
    if (isNews) this.#changed();
    else this.#host.requestUpdate();
  }

  takeNotes(notes: Notes): void {
    this.notes = notes;
    if (this.stage === 'breaking') this.session!.keepNotes(notes);
    this.#host.requestUpdate();
  }

  /** Makes the code, or plays the guess. The form is cleared at once, so that a second Enter finds it empty. */
  async submit(code: Code): Promise<void> {
    const session = this.session!;
    this.takeNotes(afterGuess(this.notes));
    await (this.stage === 'making' ? session.makeCode(code) : session.guess(code));
    this.#changed();
  }

  async giveUp(): Promise<void> {
    await this.session!.giveUp();
    this.#changed();
  }

  async abandon(): Promise<void> {
    await this.session!.abandon();
    this.#changed();
  }

  #changed(): void {
    const { stage } = this;
    const shown = `${stage} ${this.#turn}`;
    const isNewStage = shown !== this.#shown;
    this.#shown = shown;
    if (isNewStage && stage !== 'setup') this.#readNotes();
    this.isStuck = false;
    clearTimeout(this.#timer);
    if (stage === 'watching') {
      this.#timer = setTimeout(() => void this.#playComputer(), this.match.awaits === 'code' ? 0 : PAUSE_MS);
    }
    this.#host.matchChanged(isNewStage);
    this.#host.requestUpdate();
  }

  async #playComputer(): Promise<void> {
    // A coach that fails has told the player why.
    this.isStuck = !(await this.session!.playComputer().catch(console.error));
    if (this.isStuck) this.#host.requestUpdate();
    else this.#changed();
  }

  #readNotes(): void {
    const { rules } = this.match;
    const notes = fitNotes(rules, (this.stage === 'breaking' && this.session!.notes) || blankNotes(rules));
    if (JSON.stringify(notes) !== JSON.stringify(this.notes)) this.notes = notes;
  }
}
