import { fits, type Code, type Game, type Rules } from '@codebreaker/engine';
import { isDodged } from '@codebreaker/engine/game-kind';
import { say } from '@codebreaker/messages';
import {
  draftToCount,
  payForObjection,
  type Bookmark,
  type GameChoice,
  type GameMove,
  type GameSession,
  type GameState,
} from '@codebreaker/referee';
import { ruledOutBy } from '@codebreaker/referee/drawing/claims';
import { withColorsOut, type Drawing } from '@codebreaker/referee/drawing/marks';
import { afterGuess } from '@codebreaker/referee/entry';
import type { Contradiction } from '@codebreaker/solver/coach';
import type { Notes } from '@codebreaker/storage';
import { notify, withdraw } from '../services/notices.ts';
import { SessionController, type Change } from '../shell/session-controller.ts';
import { choices, referee } from '../services/store.ts';
import { LOOKING, receiveRows } from './friend-link.ts';

interface View {
  /** Without a change, it is something else that is stored that may have changed. */
  gameChanged(change?: Change): void;
}

/** What the game's screen shows beside the session: a warning, and the other games. */
export class GameController extends SessionController<GameState, GameMove, View> {
  declare session: GameSession;
  warning: Contradiction | undefined;
  warns = choices.read().warn ?? false;

  get game(): Game {
    return this.state.game;
  }

  /** The rows counting along, and the hint on show. */
  get drawing(): Drawing {
    const { slide, told } = this.session.coaching;
    const tried = draftToCount(this.session, this.notes.draft, this.warns);
    return withColorsOut(this.game, { ...slide?.drawing, tried }, ruledOutBy(this.game.rules, told));
  }

  /** `rows` are a friend's, from their link. A tab that has its own game to come back to keeps it. */
  open(choice: GameChoice, bookmark?: Bookmark, rows?: string): void {
    const played = rows === undefined ? undefined : receiveRows(choice, rows);
    if (played && !bookmark?.id) return this.show(referee.games.resume(played));
    this.show(referee.games.open(choice, bookmark));
    if (choice !== 'today' && choice.origin === 'challenge' && this.game.daily) notify({ text: say('game.isDaily') });
  }

  pickBoard(rules: Rules): void {
    choices.remember({ board: rules.key });
    this.open({ origin: isDodged(this.game) ? 'dodger' : 'random', rules });
  }

  newGame(): void {
    this.show(referee.games.next(this.game, choices.board()));
  }

  override catchUp(): void {
    this.warns = choices.read().warn ?? this.warns;
    super.catchUp();
    this.host.gameChanged();
  }

  override takeNotes(notes: Notes): void {
    this.warning = undefined;
    const isChanged = String(notes.draft) !== String(this.notes.draft);
    super.takeNotes(notes);
    if (isChanged) this.#check();
  }

  #check(): void {
    payForObjection(this.session, this.notes.draft, this.warns).then(() => this.host.requestUpdate(), console.error);
  }

  setWarns(warn: boolean): void {
    this.warns = warn;
    this.warning = undefined;
    choices.remember({ warn });
    this.#check();
    this.host.requestUpdate();
  }

  /** Plays the guess, unless it earns a warning. Submitting the same guess again plays it anyway. */
  guess(code: Code): Promise<void> {
    const warn = this.warns && !this.warning && !this.game.clues.every((clue) => fits(code, clue));
    const isInForm = () => String(this.notes.draft) === String(code);
    // The pegs that stay held are no new draft, so they are neither checked nor an answer.
    const clearForm = () => {
      this.warning = undefined;
      this.session.keepNotes(afterGuess(this.notes));
      this.host.requestUpdate();
    };
    // A guess that waits for the coach stays in the form, also through a reload. Any other makes way for the next at once.
    const waits = warn || isDodged(this.game);
    return this.press(code, async (session, isLatest) => {
      if (!waits) clearForm();
      const outcome = await referee.games.guess(session, code, { warn, isWanted: () => isLatest() && isInForm() });
      if (session !== this.session) return outcome;
      if (waits && outcome.result === 'made' && !outcome.warning && isInForm()) clearForm();
      this.warning = outcome.warning;
      return outcome;
    });
  }

  protected changed(change: Change): void {
    if (change.kind !== 'moved' || change.hint) this.warning = undefined;
    if (change.result === 'made' || change.news) withdraw(LOOKING);
    this.host.gameChanged(change);
  }
}
