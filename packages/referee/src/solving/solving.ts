import type { Clue, Rules } from '@codebreaker/engine';
import { attempt } from '@codebreaker/engine/input-error';
import type { Draft } from '@codebreaker/engine/riddle/draft';
import { draftRiddle } from '@codebreaker/engine/riddle/riddle';
import { requireRowCount } from '@codebreaker/engine/rules';
import type { Value } from '@codebreaker/messages';
import { slidesOfProof, type Slide } from '../drawing/slides.ts';
import type { Coach } from '../services.ts';
import type { Position } from './position.ts';
import { onBoard, readPasted, readProblem, writeProblem } from './problem.ts';
import type { Pasted, Problem, WrittenProblem } from './problem.ts';

const MAX_STEPS = 50;

/** Where the changes are kept, so that they outlast a reload. Either call may throw. */
export interface Memory {
  read(): string | null;
  write(text: string): void;
}

/** The rows that the solver has been given, and each change to them, for Undo. */
export class Solving {
  readonly #memory: Memory | undefined;
  #steps: WrittenProblem[] = [];
  #problem: Problem;
  /** The board that the player has picked, which goes before one that a riddle suggests. */
  #picked: Rules | undefined;
  /** The numbers of the rows that the last change, one of board, has left out. */
  lost: readonly number[] = [];

  /** Goes on from what is remembered, or else starts with no rows on this board. */
  constructor(rules: Rules, memory?: Memory) {
    this.#memory = memory;
    try {
      this.#steps = JSON.parse(memory!.read()!) as WrittenProblem[];
      this.#problem = readProblem(this.#steps.at(-1)!).problem;
    } catch {
      this.#problem = { rules, clues: [] };
      this.#steps = [writeProblem(this.#problem)];
    }
  }

  get problem(): Problem {
    return this.#problem;
  }

  get canUndo(): boolean {
    return this.#steps.length > 1 || this.#problem.clues.length > 0;
  }

  /** Starts afresh from a link's rows, unless they are those in hand. Returns the faults of any that are left out. */
  open(link: WrittenProblem): { row: number; cause: Value }[] {
    const { problem, faults } = readProblem(link);
    if (!this.#isCurrent(problem)) this.#keep([], problem);
    return faults;
  }

  setRows(clues: readonly Clue[]): void {
    this.#change({ rules: this.#problem.rules, clues: requireRowCount(clues) });
  }

  /** Adds a row, or puts it in place of the one with this number. */
  enter(clue: Clue, row?: number): void {
    const { clues } = this.#problem;
    this.setRows(row === undefined ? [...clues, clue] : clues.with(row - 1, clue));
  }

  pickBoard(rules: Rules): void {
    this.#picked = rules;
    this.moveTo(rules);
  }

  /** Takes these rows to another board, without making it the board for the next riddle. */
  moveTo(rules: Rules): void {
    if (rules.key === this.#problem.rules.key) return;
    const { problem, lost } = onBoard(this.#problem, rules);
    this.#change(problem);
    this.lost = lost;
  }

  /** A riddle as far as it can be read. Throws if it has no rows, or a guess that is no code. */
  draft({ text, answers }: Pasted): Draft {
    const { rules } = this.#problem;
    const onPicked = this.#picked?.key === rules.key && attempt(() => draftRiddle(text, () => rules, answers));
    return onPicked || draftRiddle(text, undefined, answers);
  }

  /** Takes a riddle whose draft has no question left. */
  paste(pasted: Pasted): void {
    this.#change(readPasted(pasted, this.draft(pasted).rules)!);
  }

  /** Rows that came in a link are taken as entered one by one. */
  undo(): void {
    const { rules, clues } = this.#problem;
    const before = this.#steps.at(-2);
    this.#keep(this.#steps.slice(0, -2), before ? readProblem(before).problem : { rules, clues: clues.slice(0, -1) });
  }

  /** The proof of what the rows show, or of their conflict. */
  async prove(position: Position, coach: Coach): Promise<Slide[]> {
    const problem = this.#problem;
    if (position.kind !== 'conflict') return slidesOfProof(problem, await coach.explain(problem.rules, problem.clues));
    const { steps, verdict, text } = position.conflict;
    return slidesOfProof(problem, { steps, outcome: steps.length > 0 ? verdict : text });
  }

  #isCurrent(problem: Problem): boolean {
    const { board, rows } = writeProblem(problem);
    return this.#steps.at(-1)!.board === board && this.#steps.at(-1)!.rows === rows;
  }

  #change(problem: Problem): void {
    this.#keep(this.#isCurrent(problem) ? this.#steps.slice(0, -1) : this.#steps, problem);
  }

  #keep(earlier: readonly WrittenProblem[], problem: Problem): void {
    this.#steps = [...earlier.slice(-MAX_STEPS), writeProblem(problem)];
    this.#problem = problem;
    this.lost = [];
    try {
      this.#memory?.write(JSON.stringify(this.#steps));
    } catch {
      // Undo then lasts only until a reload.
    }
  }
}
