import type { Clue, Code, Rules } from '@codebreaker/engine';
import type { Maybe, Value } from '@codebreaker/messages';
import type { NextHint } from '@codebreaker/referee';
import type { Drawing } from '@codebreaker/referee/drawing/marks';
import type { Slide } from '@codebreaker/referee/drawing/slides';
import type { Draft } from '@codebreaker/solver/bets';
import type { Prompt } from '../terminal/prompt.ts';
import type { ShownNotes } from '../render/notes.ts';
import type { Passage } from '../terminal/screen.ts';

export interface BoardSetup {
  readonly rules: Rules;
  /** The most rows that the board can come to have, where it fills up as it is played. */
  readonly limit?: number;
  /** Whether the row being made answers the others, rather than following them. */
  readonly isAnswer?: boolean;
  readonly counting?: Counting;
}

/** What a question at the board takes. */
export interface Asking {
  /** The words that do in place of a code. */
  readonly words: readonly string[];
  /** Those of them that a live board names at its foot, the most useful first. */
  readonly offered: readonly Value[];
  /** A code that others must not see. */
  readonly isHidden?: boolean;
  /** It takes the pins that this guess earns, rather than a code. */
  readonly pinsFor?: Code;
  /** Neither a code nor pins. */
  readonly isText?: boolean;
}

/** Something for the coach to tell, both ways: a slide for each key press, or lines to print. */
export interface Message {
  readonly slides: readonly Slide[];
  /** What is said beside the slides, or in their place. */
  readonly words?: Passage;
  readonly drawing?: Drawing;
  /** Notes to mark as wrong. */
  readonly doubted?: ShownNotes['doubted'];
  /** A proof owes nothing to the player's notes, so they are put away. */
  readonly isProof?: boolean;
  /** What Enter asks the coach for, while the row is not full. */
  readonly next?: NextHint;
  readonly lines: Passage;
  /** The slot that the next peg goes in, if not the first. */
  readonly slot?: number;
}

/** Has the rows of a live board count along with the row being made. */
export interface Counting {
  /** Nothing, for as long as they do not. */
  draftFor(pegs: Draft): Draft | undefined;
  changed?(pegs: Draft): Promise<void>;
}

/** How every mode shows its rows and asks at them: as lines one after another, or as one board that changes in place. */
export interface Board extends Pick<Prompt, 'confirm'> {
  readonly isLive: boolean;
  /** The pegs that the player has placed in the row being made, where there is one. */
  readonly draft?: Draft;
  ask<T>(question: Value, parse: (line: string) => T, asking: Asking): Promise<T | undefined>;
  /** Prints what a live board has no need of, such as a legend. */
  spellOut(...paragraphs: Maybe[]): void;
  /** Opens a live board. Until `finish`, the screen's output goes under its rows, and is cleared at each entry. */
  showRows(clues: readonly Clue[]): void;
  showNotes(notes: ShownNotes): void;
  /** Words that stay under the rows, whatever is entered. */
  showTask(...paragraphs: Maybe[]): void;
  /** The last slide stays until a code is entered. */
  tell(message: Message): Promise<void>;
  /** Shows that the coach is at work. */
  think(): void;
  /** Gives the player a moment to see a move that was not theirs. */
  linger(): Promise<void>;
  /** Leaves the board in the scrollback. `showRows` begins another. */
  finish(): void;
}
