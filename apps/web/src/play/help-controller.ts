import { fits, type Code, type Game } from '@codebreaker/engine';
import type { Hint } from '@codebreaker/solver';
import type { ReactiveControllerHost } from 'lit';
import { remember, store } from '../shell/store.ts';
import { CoachController } from '../shell/coach-controller.ts';
import type { GameController } from './game-controller.ts';

export interface Warning {
  readonly guess: Code;
  readonly rows: readonly number[];
  readonly text: string;
}

/** Hints and warnings during a game. Either one, once it is shown, marks the game as hinted. */
export class HelpController {
  readonly #games: () => GameController;
  readonly #coach: CoachController;
  #hints: Hint[] = [];
  warning: Warning | undefined;
  warns = store.settings.read()?.warn ?? false;

  constructor(host: ReactiveControllerHost, games: () => GameController) {
    this.#games = games;
    this.#coach = new CoachController(host);
  }

  get #game(): Game {
    return this.#games().game;
  }

  get isThinking(): boolean {
    return this.#coach.isThinking;
  }

  /** The hints given since the last guess. */
  get hints(): Hint[] {
    return this.#hints.filter(({ row }) => row === this.#game.clues.length);
  }

  /** The rows that the warning or the latest hint speaks of. */
  get citedRows(): readonly number[] | undefined {
    return (this.warning ?? this.hints.at(-1)?.fact)?.rows;
  }

  /** To be called at each move, so that no answer arrives for a position that is gone. */
  reset(isNewGame: boolean): void {
    if (isNewGame) this.#hints = [];
    this.warning = undefined;
    this.#coach.drop();
  }

  setWarns(warn: boolean): void {
    this.warns = warn;
    remember({ warn });
    this.reset(false);
  }

  hint(): void {
    if (this.hints.at(-1)?.kind === 'guess') return;
    const { rules, clues } = this.#game;
    void this.#coach.ask(
      (coach) => coach.nextHint(rules, clues, this.#hints),
      (hint) => {
        this.#markHinted();
        this.#hints.push(hint);
      },
    );
  }

  /** Plays the guess, unless it earns a warning. Submitting the same guess again plays it anyway. */
  guess(guess: Code): void {
    const { rules, clues } = this.#game;
    const play = () => this.#games().move(this.#game.guess(guess));
    const isWarned = String(this.warning?.guess) === String(guess);
    if (!this.warns || isWarned || clues.every((clue) => fits(guess, clue))) return play();
    void this.#coach.ask(
      (coach) => coach.findContradiction(rules, clues, guess),
      (contradiction) => {
        // The player may have changed the guess while the worker was loading.
        if (String(this.#games().notes.draft) !== String(guess)) return;
        this.#markHinted();
        this.warning = { guess, ...contradiction! };
      },
    );
  }

  #markHinted(): void {
    if (!this.#game.hinted) this.#games().move(this.#game.withHint());
  }
}
