import { localDate, type Code } from '@codebreaker/engine';
import type { Answer, Drill, Practice } from '@codebreaker/referee';
import type { Notes } from '@codebreaker/storage';
import type { ReactiveControllerHost } from 'lit';
import { afterGuess, blankNotes } from '../board/draft.ts';
import { CoachController } from '../shell/coach-controller.ts';

/** What a tab keeps through a reload. The answers that count are in storage. */
interface Sitting {
  readonly date: string;
  readonly drills: readonly Drill[];
  /** The place of the one on show, or their number once they are all done. */
  readonly at: number;
  readonly notes?: Notes;
  /** The latest answer to it. */
  readonly answer?: Answer;
  readonly isAnswerShown?: boolean;
}

/** Goes through a list of drills. */
export class PracticeController {
  readonly #host: ReactiveControllerHost;
  readonly #practice: Practice;
  readonly #coach: CoachController;
  #sitting: Sitting | undefined;

  constructor(host: ReactiveControllerHost, practice: Practice) {
    this.#host = host;
    this.#practice = practice;
    this.#coach = new CoachController(host);
  }

  get isThinking(): boolean {
    return this.#coach.isThinking;
  }

  /** Undefined until the drills are known. */
  get progress(): { at: number; count: number } | undefined {
    return this.#sitting && { at: this.#sitting.at, count: this.#sitting.drills.length };
  }

  get drill(): Drill | undefined {
    return this.#sitting?.drills[this.#sitting.at];
  }

  /** Of the drill on show. */
  get notes(): Notes {
    return this.#sitting!.notes!;
  }

  get answer(): Answer | undefined {
    return this.#sitting?.isAnswerShown ? this.#sitting.answer : undefined;
  }

  /** Takes up what this tab was doing today, and returns whether there was anything. */
  resume(): boolean {
    const { sitting } = (history.state ?? {}) as { sitting?: Sitting };
    if (sitting?.date !== localDate(new Date()) || sitting.at === sitting.drills.length) return false;
    this.#sitting = sitting;
    return true;
  }

  begin(find: () => Promise<Drill[]>): Promise<void> {
    this.#sitting = undefined;
    return this.#coach.ask(find, (drills) => this.#turnTo(drills, 0));
  }

  takeNotes(notes: Notes): void {
    this.#keep({ ...this.#sitting!, notes });
  }

  /** Without a guess, a good one is shown. */
  async submit(guess?: Code): Promise<void> {
    if (this.isThinking) return;
    await this.#coach.ask(
      () => this.#practice.answer(this.drill!, guess, this.#sitting!.answer),
      (answer) => this.#keep({ ...this.#sitting!, answer, isAnswerShown: true }),
    );
  }

  tryAnother(): void {
    this.#keep({ ...this.#sitting!, notes: afterGuess(this.notes), isAnswerShown: false });
  }

  /** Passes over the drills that another tab has answered meanwhile. */
  next(): void {
    if (this.isThinking) return;
    const { drills, at } = this.#sitting!;
    const remaining = drills.filter((drill, place) => place <= at || this.#practice.isOpen(drill));
    this.#turnTo(remaining, at + 1);
  }

  #turnTo(drills: readonly Drill[], at: number): void {
    this.#keep({ date: localDate(new Date()), drills, at, notes: drills[at] && blankNotes(drills[at].rules) });
  }

  #keep(sitting: Sitting): void {
    this.#sitting = sitting;
    this.#host.requestUpdate();
    history.replaceState({ sitting }, '');
  }
}
