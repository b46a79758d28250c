import type { Code, Game } from '@codebreaker/engine';
import type { Match } from '@codebreaker/engine/match';
import { say, type Sentence } from '@codebreaker/messages';
import { moverOf, type MatchMove } from '@codebreaker/referee';
import type { MatchState } from '@codebreaker/storage';
import { afterGuess } from '@codebreaker/referee/entry';
import { notify } from '../services/notices.ts';
import { training } from '../services/training.ts';
import { SessionController, type Change } from '../shell/session-controller.ts';

/** What is on screen. `result` follows each game but the last, and in `watching` the computer is at work. */
type Stage = 'setup' | 'making' | 'passing' | 'breaking' | 'watching' | 'result' | 'end';

interface View {
  /** Hears of each move, whoever made it, and of each change of stage. */
  matchChanged(isNewStage: boolean): void;
}

/** Long enough to follow the computer's rows as they come. */
const PAUSE_MS = 900;

/** Which stage of a match is on screen. It also has the computer move, and give its reasons. */
export class MatchController extends SessionController<MatchState, MatchMove, View> {
  /** The turn whose result, or whose "pass the phone", has been tapped past. */
  #dismissed = '';
  #shown = '';
  #timer: number | undefined;
  #reasons = new Map<string, Sentence | undefined>();
  /** Whether the computer cannot move, for want of the coach. */
  isStuck = false;

  get match(): Match {
    return this.state.match;
  }

  /** The game in play, or else the last to end. */
  get game(): Game | undefined {
    return this.match.games.at(-1)?.game;
  }

  /** For each row of that game, why the computer played it, as far as the coach has said. */
  get reasons(): (Sentence | undefined)[] {
    return this.#rowKeys.map((key) => this.#reasons.get(key));
  }

  get stage(): Stage {
    if (!this.session) return 'setup';
    const mover = moverOf(this.state);
    const { match } = this;
    if (!mover) return 'end';
    const isDismissed = this.#dismissed === this.#turn;
    if (match.awaits === 'code' && this.game && !isDismissed) return 'result';
    if (mover.strength) return 'watching';
    if (match.awaits === 'code') return 'making';
    const isHandedOver = match.players.every(({ strength }) => !strength) && this.game!.clues.length === 0;
    return isHandedOver && !isDismissed ? 'passing' : 'breaking';
  }

  get #turn(): string {
    const match = this.session?.state.match;
    return `${match?.id} ${match?.games.length} ${match?.awaits}`;
  }

  get #rowKeys(): string[] {
    return this.game?.clues.map((_, row) => `${this.game!.id} ${row}`) ?? [];
  }

  dismiss(): void {
    this.#dismissed = this.#turn;
    this.changed({ kind: 'caught-up' });
    this.host.requestUpdate();
  }

  /** Makes the code, or plays the guess. The form is cleared at once, to make way for the next. */
  submit(code: Code): Promise<void> {
    this.takeNotes(afterGuess(this.notes));
    return this.play({ kind: 'code', code });
  }

  protected changed({ kind, result, news }: Change): void {
    if (kind === 'opened') this.#reasons = new Map();
    else if (this.state.isAbandoned) {
      if (news) notify({ text: say('game.endedElsewhere') });
      return this.show(undefined);
    }
    const { stage } = this;
    const shown = `${stage} ${this.#turn}`;
    const isNewStage = shown !== this.#shown;
    this.#shown = shown;
    this.isStuck = kind === 'moved' && !result;
    clearTimeout(this.#timer);
    if (stage === 'watching' && !this.isStuck) {
      this.#timer = setTimeout(() => void this.play({ kind: 'computer' }), this.match.awaits === 'code' ? 0 : PAUSE_MS);
    }
    if (this.session) this.#askForReasons().catch(console.error);
    this.host.matchChanged(isNewStage);
  }

  async #askForReasons(): Promise<void> {
    const { match } = this;
    const reasons = this.#reasons;
    for (const [row, key] of [...this.#rowKeys.entries()].reverse()) {
      if (reasons.has(key)) continue;
      reasons.set(key, undefined);
      reasons.set(key, await training.matches.reasonFor(match, row));
      this.host.requestUpdate();
    }
  }
}
