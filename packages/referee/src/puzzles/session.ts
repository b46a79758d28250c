import { describeFeedback, fits, formatCode, score, type Code } from '@codebreaker/engine';
import type { Explanation, Hint } from '@codebreaker/solver';
import type { Notes } from '@codebreaker/storage';
import type { Equipment } from '../equipment.ts';
import { HintLog } from '../hint-log.ts';
import { scratchDesk, type Desk } from './desk.ts';
import { isOver, standingOf, type Move, type SavedPuzzle, type Standing } from './standing.ts';

/** Why an answer is wrong. */
export interface Objection {
  readonly code: Code;
  /** The rows that the text speaks of, counted from 1. */
  readonly rows: readonly number[];
  readonly text: string;
}

export interface PuzzleOutcome {
  /** Whether the puzzle had ended in another window, so that the move was not made. */
  readonly hadEnded: boolean;
  readonly objection?: Objection;
  readonly hint?: Hint;
}

/** Past this, only an ending is still written down, so that there is always room for it. */
const MAX_MOVES = 300;

/** One puzzle, as one tab or terminal plays it. Each move catches up with storage, is made and is saved under one lock. */
export class PuzzleSession {
  readonly #with: Equipment;
  readonly #desk: Desk;
  readonly #log: HintLog;
  #saved: SavedPuzzle;
  readonly #blank: Notes;
  #notes: Notes;
  #areNotesAhead = false;
  #earlierNotes: Notes[] = [];
  #proof: Explanation | undefined;
  puzzle!: Standing;
  /** The attempt that counts, if this is a later one. */
  readonly firstAttempt: Standing | undefined;

  constructor(equipment: Equipment, desk: Desk, saved: SavedPuzzle, firstAttempt?: Standing) {
    this.#with = equipment;
    this.#desk = desk;
    this.#log = new HintLog(desk.hints);
    this.#saved = saved;
    this.firstAttempt = firstAttempt;
    this.#notes = this.#blank = {
      draft: Array<null>(standingOf(saved).rules.pegs).fill(null),
      held: [],
      crossedOut: [],
    };
    this.catchUp();
  }

  get hints(): readonly Hint[] {
    return this.#log.hints;
  }

  get notes(): Notes {
    return this.#notes;
  }

  get canUndo(): boolean {
    return this.#earlierNotes.length > 0;
  }

  /** Brings the puzzle, its hints and its notes up to date with other windows, and with imports. */
  catchUp(): void {
    this.#show(this.#desk.puzzle.read() ?? this.#saved);
    this.#log.reload();
    const notes = this.#areNotesAhead ? this.#notes : this.#readNotes();
    if (sameNotes(notes, this.#notes)) return;
    // Undo would otherwise throw away what was noted elsewhere.
    this.#earlierNotes = [];
    this.#notes = notes;
  }

  keepNotes(notes: Notes): void {
    if (sameNotes(notes, this.notes)) return;
    this.#earlierNotes.push(this.notes);
    this.#writeNotes(notes);
  }

  undo(): void {
    this.catchUp();
    const notes = this.#earlierNotes.pop();
    if (notes) this.#writeNotes(notes);
  }

  async answer(code: Code): Promise<PuzzleOutcome> {
    const { rules, clues } = this.puzzle;
    const isRepeat = () => this.puzzle.tries.some((tried) => String(tried) === String(code));
    const hadEnded = await this.#move({ kind: 'answer', code: formatCode(rules, code) }, isRepeat);
    if (isOver(this.puzzle)) return { hadEnded };
    const contradiction = await this.#with.coach.findContradiction(rules, clues, code).catch(() => undefined);
    const rows = contradiction?.steps[0]?.rows;
    return { hadEnded, objection: rows ? { code, rows, text: contradiction.text } : this.#checkRows(code) };
  }

  /** Rejects, and costs nothing, if the coach cannot work. */
  async hint(): Promise<PuzzleOutcome> {
    this.catchUp();
    if (isOver(this.puzzle)) return { hadEnded: true };
    const { rules, clues } = this.puzzle;
    const request = { ask: 'step', puzzle: true, given: this.hints, ruledOut: this.notes.ruledOut } as const;
    const hint = await this.#with.coach.giveHint(rules, clues, request);
    const isRepeat = () => hint.kind === 'done' && this.hints.some(({ kind }) => kind === 'done');
    if (await this.#move({ kind: 'hint' }, isRepeat)) return { hadEnded: true };
    this.#log.add(hint);
    return { hadEnded: false, hint };
  }

  /** Rejects, and leaves the puzzle open, if the coach cannot prove it. */
  async giveUp(): Promise<PuzzleOutcome> {
    await this.#prove();
    return { hadEnded: await this.#move({ kind: 'give-up' }) };
  }

  /** The proof and the answer, which only a puzzle that is over gives away. */
  async proof(): Promise<Explanation | undefined> {
    return isOver(this.puzzle) ? this.#prove() : undefined;
  }

  /** The same puzzle from the start. It earns nothing, and is not stored. */
  again(): PuzzleSession {
    const saved = { ...this.#saved, moves: [{ at: this.#with.platform.now().toISOString(), kind: 'seen' as const }] };
    return new PuzzleSession(this.#with, scratchDesk(), saved, this.firstAttempt ?? this.puzzle);
  }

  async #prove(): Promise<Explanation> {
    return (this.#proof ??= await this.#with.coach.explain(this.puzzle.rules, this.puzzle.clues));
  }

  /** What can be said against a wrong answer without the coach. */
  #checkRows(code: Code): Objection {
    const { clues } = this.puzzle;
    const index = clues.findIndex((clue) => !fits(code, clue));
    const clue = clues[index]!;
    const [would, has] = [score(code, clue.guess), clue].map(describeFeedback);
    return {
      code,
      rows: [index + 1],
      text: `If this were the code, row ${index + 1} would have ${would}. It has ${has}.`,
    };
  }

  #show(saved: SavedPuzzle): void {
    this.#saved = saved;
    this.puzzle = standingOf(saved);
  }

  #readNotes(): Notes {
    const { pegs, colors } = this.puzzle.rules;
    const notes = this.#desk.notes.read();
    return notes?.draft.length === pegs && notes.draft.every((peg) => colors[peg ?? 0]) ? notes : this.#blank;
  }

  #writeNotes(notes: Notes): void {
    this.#notes = notes;
    this.#areNotesAhead = !this.#desk.notes.write(notes);
  }

  /** Returns whether the puzzle had already ended. */
  #move(move: Omit<Move, 'at'>, isRepeat = () => false): Promise<boolean> {
    const { store, platform } = this.#with;
    return store.exclusively(() => {
      this.catchUp();
      if (isOver(this.puzzle)) return true;
      const moved = withMove(this.#saved, move, platform.now());
      const ends = isOver(standingOf(moved));
      if (!ends && (isRepeat() || moved.moves.length > MAX_MOVES)) return false;
      this.#show(moved);
      if (this.#desk.puzzle.write(moved) && ends)
        for (const spent of [this.#desk.notes, this.#desk.hints]) spent.remove();
      return false;
    });
  }
}

/** Copies of a puzzle are merged by time, so a move comes after all that are known, whatever the clock says. */
export function withMove(saved: SavedPuzzle, move: Omit<Move, 'at'>, now: Date): SavedPuzzle {
  const time = Math.max(now.getTime(), ...saved.moves.map(({ at }) => Date.parse(at) + 1));
  return { ...saved, moves: [...saved.moves, { at: new Date(time).toISOString(), ...move }] };
}

function sameNotes(one: Notes, other: Notes): boolean {
  return JSON.stringify([one.draft, one.ruledOut]) === JSON.stringify([other.draft, other.ruledOut]);
}
