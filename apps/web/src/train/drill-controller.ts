import { InputError, type Code } from '@codebreaker/engine';
import type { ChoosingLesson, Progress, DrillMove, DrillState, Train } from '@codebreaker/referee';
import type { Judgment } from '@codebreaker/solver/coach/course/lesson';
import type { Example } from '@codebreaker/solver/coach/course/judge';
import type { ReactiveControllerHost } from 'lit';
import { linkTo } from '../links/links.ts';
import { keepPlace, parameter } from '../links/navigation.ts';
import { notify } from '../services/notices.ts';
import { SessionController, type Change } from '../shell/session-controller.ts';
import { training } from '../services/training.ts';

interface Host extends ReactiveControllerHost {
  /** The coach has spoken of a move that was made here. */
  answered(): void;
}

/** All that a drill's screen shows. It is worked out from the stored moves, so a reload or another tab shows the same. */
export interface Scene {
  readonly drill: DrillState;
  readonly lesson: Progress<ChoosingLesson>;
  readonly codes?: readonly Code[];
  /** Of the latest guess, unless the player has since asked to be shown. */
  readonly judgment?: Judgment;
  readonly walkthrough?: readonly Example[];
}

/** A drill on choosing. The address holds which. */
export class DrillController extends SessionController<DrillState, DrillMove> {
  declare protected readonly host: Host;
  #train!: Train;
  scene: Scene | undefined;
  /** Why there is no drill. It is empty where the coach has already said so. */
  failure: string | undefined;

  async openAddress(): Promise<void> {
    try {
      const train = (this.#train = await training.train());
      const [id, name = '', place] = ['id', 'lesson', 'drill'].map(parameter);
      const lesson = train.lesson(name);
      if (lesson.course === 'reading') return location.replace(linkTo({ view: 'puzzle', technique: lesson.id }));
      // A link from another device names a drill that is not here, and gets the lesson's next.
      const session =
        (id && train.drills.resume(id)) || (await train.drills.open(lesson.id, place ? Number(place) : undefined));
      keepPlace(null, linkTo({ view: 'drill', lesson: session.state.lesson, id: session.state.id }));
      this.show(session);
    } catch (error) {
      this.#fail(error);
    }
  }

  protected changed({ kind, result }: Change): void {
    if (result === 'ended') notify({ text: 'This drill had already ended in another tab.' });
    this.#setScene().then(
      () => kind === 'moved' && result && this.host.answered(),
      (error) => this.#fail(error),
    );
  }

  async #setScene(): Promise<void> {
    const [drill, { drills, course }] = [this.state, this.#train];
    const guess = drill.status === 'shown' ? undefined : drill.tries.at(-1);
    const [codes, judgment, slides] = await Promise.all([
      drills.revealed(drill),
      guess && drills.judge(drill, guess),
      drill.status === 'shown' ? drills.walkthrough(drill) : undefined,
    ]);
    if (drill.moves.length !== this.state.moves.length) return;
    const walkthrough = slides && [{ title: '', clues: drill.clues, slides }];
    this.scene = { drill, lesson: course().find(({ id }) => id === drill.lesson)!, codes, judgment, walkthrough };
    this.host.requestUpdate();
  }

  #fail(error: unknown): void {
    this.failure = error instanceof InputError ? error.message : '';
    this.host.requestUpdate();
  }
}
