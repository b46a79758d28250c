import type { Code } from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import type { Answer, Exercise, PracticeMove, PracticeState } from '@codebreaker/referee';
import type { Notes } from '@codebreaker/storage';
import { afterGuess } from '../board/draft.ts';
import { keepPlace } from '../links/navigation.ts';
import { SessionController, type Change } from '../shell/session-controller.ts';
import { training } from '../services/training.ts';

/** What a tab keeps through a reload. The answers that count are in storage. */
interface Series {
  readonly date: string;
  readonly exercises: readonly PracticeState[];
  /** The place of the one on show, or their number once they are all done. */
  readonly at: number;
  readonly notes?: Notes;
  readonly isAnswerShown?: boolean;
}

/** Goes through a list of exercises. */
export class PracticeController extends SessionController<PracticeState, PracticeMove> {
  /** Undefined until the exercises are known. */
  series: Series | undefined;

  get answer(): Answer | undefined {
    return this.series?.isAnswerShown ? this.state.answer : undefined;
  }

  /** Takes up what this tab was doing today, and returns whether there was anything. */
  resume(): boolean {
    const { series } = (history.state ?? {}) as { series?: Series };
    const isOpen = series?.date === localDate(new Date()) && series.at < series.exercises.length;
    if (isOpen) this.#open(series);
    return isOpen;
  }

  begin(exercises: readonly Exercise[], at = 0): void {
    this.#open({ date: localDate(new Date()), exercises, at });
  }

  override takeNotes(notes: Notes): void {
    super.takeNotes(notes);
    this.#keep({ notes });
  }

  /** Without a guess, a good one is shown. */
  submit(guess?: Code): Promise<void> {
    return this.press('answer', (session) => session.play({ guess }));
  }

  tryAnother(): void {
    this.#keep({ isAnswerShown: false });
    this.takeNotes(afterGuess(this.notes));
  }

  /** Passes over the exercises that another tab has answered meanwhile. */
  next(): void {
    const { exercises, at } = this.series!;
    this.begin(
      exercises.filter((exercise, place) => place <= at || training.practice.isDue(exercise)),
      at + 1,
    );
  }

  protected changed({ result }: Change): void {
    const { exercises, at } = this.series!;
    this.#keep(result ? { exercises: exercises.with(at, this.state), isAnswerShown: true } : {});
  }

  #open(series: Series): void {
    const exercise = series.exercises[series.at];
    this.series = series;
    this.show(exercise && training.practice.open(exercise));
    if (series.notes) this.takeNotes(series.notes);
  }

  #keep(change: Partial<Series>): void {
    this.series = { ...this.series!, ...change };
    keepPlace({ series: this.series });
  }
}
