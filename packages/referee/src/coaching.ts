import { pegOf } from '@codebreaker/engine/code';
import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { say, sentences, type Maybe } from '@codebreaker/messages';
import type { Hint } from '@codebreaker/solver/coach';
import type { Draft } from '@codebreaker/solver/bets/draft';
import { whereTo, type Choice } from '@codebreaker/solver/bets/question';
import { placedBy, type Statement } from './drawing/claims.ts';
import { slidesOfHint, type Slide } from './drawing/slides.ts';

/** What the button that goes on brings: a question, its answer, or the next step of a supposition. */
export type NextHint = 'hint' | 'show' | 'step';

/** A session, or anything else that has rows and the hints given on them. */
interface Hinted {
  readonly rows: PuzzleRows;
  readonly hints: readonly Hint[];
}

/** What the player has done with one hint, which a reload may forget. */
interface Reading {
  readonly hint?: Hint;
  /** How many of its slides they have gone past. */
  readonly at?: number;
  readonly picked?: Choice;
}

const isAside = ({ kind }: Hint) => kind === 'count' || kind === 'guess';
const isPartOf = (part: Draft, whole: Draft) => part.every((color, slot) => color === null || color === whole[slot]);
const toldIn = (hints: readonly Hint[]) => hints.flatMap(({ told = [] }) => told);

/** The hint on show, and what the player's answers to it come to. */
export class Coaching {
  readonly #session: Hinted;
  #reading: Reading = {};

  constructor(session: Hinted) {
    this.#session = session;
  }

  /** All the slides of the latest hint on this row. */
  get slides(): Slide[] {
    const { rows, hints } = this.#session;
    const hint = this.#thread.at(-1);
    if (!hint) return [];
    const slides = slidesOfHint(rows, hint, toldIn(hints.slice(0, hints.indexOf(hint))));
    return slides.map((slide) => this.#withAnswers(slide));
  }

  get slide(): Slide | undefined {
    return this.slides[this.#current.at ?? 0];
  }

  /** The count or the best guess, if that was the last thing asked for. It leaves an open question open. */
  get aside(): Slide | undefined {
    const { rows, hints } = this.#session;
    const hint = hints.at(-1);
    return hint?.row === rows.clues.length && isAside(hint) ? slidesOfHint(rows, hint, [])[0] : undefined;
  }

  /** What going on would bring. */
  get next(): NextHint {
    if (this.slide?.drawing.isSupposed) return 'step';
    const kind = this.#thread.at(-1)?.kind;
    return kind === 'ask' || kind === 'look' || kind === 'misfit' ? 'show' : 'hint';
  }

  /** The color of the choice that the slide answers, if the coach has not heard of it. */
  get picked(): number | undefined {
    return (this.#current.picked ?? this.#misplaced)?.color;
  }

  /** All that the hints have proved, as far as they have been shown. */
  get told(): Statement[] {
    const { hints } = this.#session;
    return toldIn(this.next === 'step' ? hints.slice(0, -1) : hints);
  }

  /** Goes to the next slide of a supposition. Returns false if it takes a new hint to go on. */
  turn(): boolean {
    if (this.next !== 'step') return false;
    this.#reading = { hint: this.#thread.at(-1), at: (this.#current.at ?? 0) + 1 };
    return true;
  }

  /** The draft as the hints last had it, for an app that has no form. */
  get draft(): Draft {
    return this.#thread.findLast(({ draft }) => draft)?.draft ?? [];
  }

  /** The player's draft, as the hint on show leaves it. */
  fill(draft: Draft): Draft {
    const hint = this.#thread.at(-1);
    const proved = placedBy(this.#session.rows.rules, this.next === 'step' ? [] : (hint?.told ?? []));
    return hint?.draft ?? draft.map((color, slot) => proved[slot] ?? color);
  }

  /** Whether the draft is an answer that the coach has yet to hear. */
  isAnswer(draft: Draft): boolean {
    const heard = this.#thread.at(-1)?.draft;
    return heard !== undefined && String(heard) !== String(draft);
  }

  /** Takes a choice of the open question. Returns the draft to ask the coach about, unless the slide now says more. */
  pick(choice: Choice): Draft | undefined {
    const { draft, question } = this.#asked!;
    const { color, to } = choice;
    const hint = this.#thread.at(-1);
    this.#reading = { hint, picked: to.length === 1 ? undefined : choice };
    if (question!.out) return question!.out.includes(color) ? draft : undefined;
    // A wrong peg from before makes way, even if this one has yet to be given its slot.
    const answer = to.length === 1 ? draft!.with(to[0]!, color) : draft!;
    return this.isAnswer(answer) ? answer : undefined;
  }

  get #thread(): Hint[] {
    const { rows, hints } = this.#session;
    return hints.filter((hint) => hint.row === rows.clues.length && !isAside(hint));
  }

  get #current(): Reading {
    const { hint } = this.#reading;
    const isCleared = hint?.kind === 'misfit' && hint === this.#thread.at(-2) && this.#thread.at(-1)!.kind === 'ask';
    return isCleared || hint === this.#thread.at(-1) ? this.#reading : {};
  }

  /** The question that is open. It stays so while wrong pegs lie on top of the draft that it was asked of. */
  get #asked(): Hint | undefined {
    const last = this.#thread.at(-1);
    const hint = this.#thread.findLast(({ kind }) => kind !== 'misfit');
    if (!hint?.question || hint === last) return hint;
    return isPartOf(hint.draft!, last!.draft!) && !hint.question.out ? hint : undefined;
  }

  /** The choices of the question, less the answers that the rows have objected to. */
  #untried({ question, draft }: Hint): Choice[] {
    const refused = this.#thread.filter(({ kind }) => kind === 'misfit');
    const isRefused = (answer: Draft) => refused.some((hint) => isPartOf(hint.draft!, answer));
    return question!.choices.flatMap((choice) => {
      const to = choice.to.filter((slot) => !isRefused(draft!.with(slot, choice.color)));
      return to.length > 0 || question!.out ? { ...choice, to } : [];
    });
  }

  /** The peg that has just been moved to a wrong slot, if it has others to try. */
  get #misplaced(): Choice | undefined {
    const asked = this.#asked;
    const last = this.#thread.at(-1)!;
    if (asked?.question?.kind !== 'moves' || asked === last) return undefined;
    const [tried, ...more] = last.draft!.filter((color, slot) => color !== asked.draft![slot]);
    return more.length === 0 ? this.#untried(asked).find(({ color }) => color === tried) : undefined;
  }

  /** A peg that had only one slot on offer was put there unasked, which an objection has to say first. */
  #forcedMove({ question, draft }: Hint): Maybe {
    const tried = String(this.#thread.at(-1)!.draft);
    const choice = question!.choices.find(
      ({ color, to }) => to.length === 1 && String(draft!.with(to[0]!, color)) === tried,
    );
    if (question!.kind !== 'moves' || !choice) return undefined;
    return say('coach.hadToMove', { peg: pegOf(this.#session.rows.rules, choice.color), slot: choice.to[0]! + 1 });
  }

  #withAnswers(slide: Slide): Slide {
    const asked = this.#asked;
    if (!asked?.question) {
      const { hint, picked } = this.#reading;
      const wasPicked =
        picked && slide.step && hint === this.#thread.at(-2) && hint?.question?.out?.includes(picked.color);
      return wasPicked ? { ...slide, title: say('coach.right'), tone: 'right' } : slide;
    }
    const { rows, text } = asked;
    const question = { ...asked.question, choices: this.#untried(asked) };
    const { picked } = this.#current;
    const { swaps } = slidesOfHint(slide, asked, [])[0]!;
    const open = { ...slide, question, swaps, drawing: { ...slide.drawing, marked: rows, choices: question.choices } };
    const misplaced = this.#misplaced;
    if (!picked && misplaced) return { ...open, question: whereTo(misplaced), again: say('coach.anotherSlot') };
    if (!picked && !slide.question)
      return { ...open, text: sentences(this.#forcedMove(asked), slide.text), again: text };
    if (!picked || question.out?.includes(picked.color)) return slide.question ? open : { ...open, again: text };
    const peg = pegOf(slide.rules, picked.color);
    if (question.out) {
      const why =
        asked.technique === 'compare-pegs'
          ? say('coach.scoredMore', { row: picked.row!, peg })
          : say('coach.canBeIn', { peg });
      return { ...open, title: undefined, tone: 'wrong', text: why, again: text };
    }
    return {
      ...open,
      title: undefined,
      tone: undefined,
      text: say('coach.whichSlot', { peg, kind: question.kind }),
      question: whereTo(picked),
    };
  }
}
