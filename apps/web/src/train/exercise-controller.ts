import { InputError } from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import { say } from '@codebreaker/messages';
import type { Briefing, Exercise, ExerciseMove, Train } from '@codebreaker/referee';
import type { Notes } from '@codebreaker/storage';
import { linkTo } from '../links/links.ts';
import { keepPlace, parameter } from '../links/navigation.ts';
import { playedInAddress } from '../links/review-links.ts';
import { drillLink } from '../links/train-links.ts';
import { notify } from '../services/notices.ts';
import { training } from '../services/training.ts';
import { SessionController, type Change } from '../shell/session-controller.ts';

interface View {
  /** Another exercise, or the coach's word on this one, has come on screen. */
  movedOn(): void;
}

/** What a tab keeps through a reload. The answers that count are in storage. */
interface Series {
  readonly date: string;
  readonly exercises: readonly Exercise[];
  /** The place of the one on show, or their number once they are all done. */
  readonly at: number;
  readonly notes?: Notes;
}

/** Goes through the exercises that the address asks for: a lesson's questions, a drill, a row of a review, or those due. */
export class ExerciseController extends SessionController<Exercise, ExerciseMove, View> {
  #train!: Train;
  /** Undefined until the exercises are known. */
  series: Series | undefined;
  briefing!: Briefing;
  /** Why there are none. It is empty where the coach has already said so. */
  failure: string | undefined;

  async openAddress(): Promise<void> {
    try {
      this.#train = await training.train();
      const { place } = (history.state ?? {}) as { place?: Series };
      const date = localDate(new Date());
      const isResumed = place?.date === date && place.at < place.exercises.length;
      this.#open(isResumed ? place : { date, exercises: await this.#inAddress(), at: 0 });
    } catch (error) {
      this.failure = error instanceof InputError ? error.message : '';
      this.host.requestUpdate();
    }
  }

  async #inAddress(): Promise<Exercise[]> {
    const [view, name = '', id, place, row, count] = ['view', 'lesson', 'id', 'drill', 'row', 'count'].map(parameter);
    const { practice } = training;
    if (view === 'practice' && row !== undefined) return [await practice.fromReview(playedInAddress(), Number(row))];
    // Next sets only a few at a time.
    if (view === 'practice') return (await practice.due()).slice(0, Number(count) > 0 ? Number(count) : undefined);

    const lesson = this.#train.lesson(name);
    if (lesson.course === 'reading') {
      location.replace(drillLink(lesson, Number(place) || undefined));
      return new Promise(() => {});
    }
    if (view !== 'drill') return this.#train.exercises.questions(lesson);
    // A link from another device names a drill that is not here, and gets the lesson's next.
    const drill = await this.#train.exercises.drill(lesson, { id, place: place ? Number(place) : undefined });
    keepPlace(null, linkTo({ view, lesson: drill.lesson, id: drill.saved!.id }));
    return [drill];
  }

  override takeNotes(notes: Notes): void {
    super.takeNotes(notes);
    this.#keep({ notes });
  }

  /** Passes over the positions that another tab has answered meanwhile. */
  next(): void {
    const { date, exercises, at } = this.series!;
    const left = exercises.filter((one, place) => place <= at || one.kind === 'drill' || training.practice.isDue(one));
    this.#open({ date, exercises: left, at: at + 1 });
    this.host.movedOn();
  }

  protected changed({ result }: Change): void {
    const { exercises, at } = this.series!;
    if (result === 'ended') notify({ text: say('game.endedElsewhere') });
    this.#keep(this.session ? { exercises: exercises.with(at, this.state) } : {});
    if (this.session) this.briefing = this.#train.exercises.briefing(this.session);
    if (!result) return;
    // With new notes the form starts again at its first slot, so that another guess can be typed over a miss.
    this.takeNotes({ ...this.notes });
    this.host.movedOn();
  }

  #open(series: Series): void {
    const exercise = series.exercises[series.at];
    this.series = series;
    this.show(exercise && this.#train.exercises.open(exercise));
    // A drill's notes are stored with it, where another tab may have changed them.
    if (series.notes && !(exercise?.kind === 'drill' && exercise.saved)) this.takeNotes(series.notes);
  }

  #keep(change: Partial<Series>): void {
    this.series = { ...this.series!, ...change };
    keepPlace({ place: this.series });
  }
}
