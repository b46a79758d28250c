import { randomCode, type Clue, type Code, type Random, type Rules } from '@codebreaker/engine';
import { countCodes } from '@codebreaker/engine/code';
import { createCounter } from '../codes/candidates.ts';
import { allColors, allSlots, at } from '../deduction/claim.ts';
import type { Inference } from '../deduction/inference.ts';
import { Knowledge } from '../deduction/knowledge.ts';
import { prove } from '../deduction/prover.ts';
import { Reasoner, type Allowance } from '../deduction/reasoner.ts';
import { rowsOf } from '../deduction/row.ts';
import { rulesOf, type Technique } from '../deduction/techniques/table.ts';
import { drawRow, shuffled } from './guesses.ts';

export type Clues = readonly Clue[];

/** How far some techniques get. */
export interface Reach {
  /** How many claims they prove. */
  readonly size: number;
  readonly isSolved: boolean;
}

// In the units of an allowance.
const WORK_TO_READ_A_ROW = 2000;
const WORK_TO_COUNT = 500;
const CODES_COUNTED_PER_UNIT = 50;

/** The means to make and test rows for an answer. All its work comes out of the allowance. */
export class Workbench {
  answer: Code = [];
  readonly rules: Rules;
  readonly #rowRules: Rules;
  readonly #random: Random;
  readonly #allowance: Allowance;
  readonly #countCodes: (clues: Clues) => number;

  /** `rowsRepeat` can forbid the rows to repeat a color where the answer may. */
  constructor(rules: Rules, random: Random, allowance: Allowance, rowsRepeat = rules.repeats) {
    this.rules = rules;
    this.#rowRules = { ...rules, repeats: rowsRepeat };
    this.#random = random;
    this.#allowance = allowance;
    this.#countCodes = createCounter(rules);
  }

  drawAnswer(isOneColor: boolean): void {
    const code = randomCode(this.rules, this.#random);
    this.answer = isOneColor ? code.map(() => code[0]!) : code;
  }

  addRow(clues: Clues, eased: number): Clues {
    return [...clues, drawRow(this.#rowRules, this.#random, this.answer, clues, eased)];
  }

  dropRow(clues: Clues): Clues {
    return clues.toSpliced(this.#random(clues.length), 1);
  }

  /** Adds rows until only the answer fits, and then drops those that are spare. */
  complete(clues: Clues, eased: number): Clues {
    for (let left = this.#count(clues); left > 1;) {
      const more = this.addRow(clues, eased);
      const count = this.#count(more);
      if (count < left) [clues, left] = [more, count];
    }
    return this.prune(clues, (rest) => this.#count(rest) === 1);
  }

  /** Shuffles the rows, and drops each one without which the rest suffice. */
  prune(clues: Clues, suffice: (rest: Clues) => boolean): Clues {
    return shuffled(clues, this.#random).reduce<Clues>((kept, clue, index, all) => {
      const rest = [...kept, ...all.slice(index + 1)];
      return suffice(rest) ? kept : [...kept, clue];
    }, []);
  }

  reach(techniques: readonly Technique[], clues: Clues): Reach {
    const known = new Knowledge<Inference>(this.rules);
    this.#allowance.left -= WORK_TO_READ_A_ROW * (clues.length + 1);
    new Reasoner(rulesOf(techniques, this.rules, rowsOf(clues)), this.#allowance).followThrough(known);
    const isPlaced = (slot: number) => allColors(this.rules).some((color) => known.has(at(color, slot)));
    return { size: known.size, isSolved: allSlots(this.rules).every(isPlaced) };
  }

  yieldsToOneShortSupposition(clues: Clues): boolean {
    const aim = this.answer.map((color, slot) => at(color, slot));
    return prove({ rules: this.rules, rows: rowsOf(clues), aim, upTo: 4, allowance: this.#allowance }).isComplete;
  }

  #count(clues: Clues): number {
    this.#allowance.left -= WORK_TO_COUNT + Math.floor(countCodes(this.rules) / CODES_COUNTED_PER_UNIT);
    return this.#countCodes(clues);
  }
}
