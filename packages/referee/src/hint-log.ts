import type { Hint } from '@codebreaker/solver/coach';
import type { Preference, Question } from '@codebreaker/storage';

/** Keeps the log under the size of a stored document. */
const MAX_QUESTIONS = 250;
/** Asking for one of these again on the same row says nothing new. */
const REPEATING: readonly Hint['kind'][] = ['count', 'guess', 'done'];
const isRepeat = (old: Hint, { kind, row }: Hint) => kind === old.kind && row === old.row && REPEATING.includes(kind);

export interface Answered {
  readonly question: Question;
  readonly hint: Hint;
}

type AskCoach = (question: Question, given: readonly Hint[]) => Promise<Hint | undefined>;

/** The hints given in one play. Only the questions are stored: the coach answers them again, in this app's words. */
export class HintLog {
  readonly #stored: Preference<{ questions: Question[] }> | undefined;
  readonly #askCoach: AskCoach;
  #answered: readonly Answered[] = [];
  #isSaved = true;
  #recalling: Promise<boolean> | undefined;
  hints: readonly Hint[] = [];

  constructor(stored: Preference<{ questions: Question[] }> | undefined, askCoach: AskCoach) {
    this.#stored = stored;
    this.#askCoach = askCoach;
  }

  /** Catches up with the stored questions, and returns whether that changed the hints. */
  recall(): Promise<boolean> {
    const next = () => this.#answerStored();
    return (this.#recalling = this.#recalling?.then(next, next) ?? next());
  }

  /** The hint is not in the log until it is added. */
  async ask(question: Question): Promise<Answered | undefined> {
    await this.recall();
    const hint = await this.#askCoach(question, this.hints);
    return hint && { question, hint };
  }

  /** The notes that the coach doubted when it last read them. A later row may prove one, and the next reading drops it. */
  get doubted(): NonNullable<Hint['notes']> {
    const lastRead = this.#answered.findLast(({ question }) => question.ask === 'step')?.question.row;
    return this.hints.flatMap(({ row, notes = [] }) => (row === lastRead ? notes : []));
  }

  repeats(hint: Hint): boolean {
    return this.hints.some((old) => isRepeat(old, hint));
  }

  add(answered: Answered): void {
    const kept = this.#answered.filter((old) => !isRepeat(old.hint, answered.hint));
    this.#take([...kept, answered].slice(-MAX_QUESTIONS));
    this.#isSaved = this.#stored?.write({ questions: this.#answered.map((one) => one.question) }) ?? true;
  }

  async #answerStored(): Promise<boolean> {
    if (!this.#stored || !this.#isSaved) return false;
    const before = this.#answered;
    const answered: Answered[] = [];
    let isKnown = true;
    for (const [place, question] of (this.#stored.read()?.questions ?? []).entries()) {
      isKnown &&= JSON.stringify(question) === JSON.stringify(before[place]?.question);
      const given = answered.map(({ hint }) => hint);
      const hint = isKnown ? before[place]!.hint : await this.#askCoach(question, given);
      if (hint) answered.push({ question, hint });
    }
    // A hint that was added meanwhile has been stored with all that this window knew.
    if (before !== this.#answered || (isKnown && answered.length === before.length)) return false;
    this.#take(answered);
    return true;
  }

  #take(answered: readonly Answered[]): void {
    this.#answered = answered;
    this.hints = answered.map(({ hint }) => hint);
  }
}
