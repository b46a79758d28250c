import { colorNoun, fits, score, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { stateLine } from './argument.ts';
import { holds, isOut } from './claim.ts';
import { oneRowReasons } from './one-row-reasons.ts';
import { keyPegs, numbersOf, rowsOf, type Row } from './row.ts';
import { amount, nameRows, sentence } from '../words/grammar.ts';

export interface Contradiction {
  /** Every row that the guess contradicts, counted from 1. */
  rows: number[];
  /** The most obvious of them, and why. */
  text: string;
}

interface Objection {
  readonly clause: string;
  /** On the scale of a reason's effort. */
  readonly effort: number;
}

/** Comparing a whole guess with a row is harder than the plainest reasons, and easier than the rest. */
const COMPARING = 2.5;

/** Why the guess cannot be the secret, or nothing if it can. */
export function findContradiction(rules: Rules, clues: readonly Clue[], guess: Code): Contradiction | undefined {
  const rows = rowsOf(clues).filter((row) => !fits(guess, row));
  if (rows.length === 0) return undefined;
  const { clause } = rows
    .flatMap((row) => objectionsOf(rules, row, guess))
    .reduce((plainest, objection) => (objection.effort < plainest.effort ? objection : plainest));
  return { rows: numbersOf(rows), text: sentence(`this cannot be the code: ${clause}`) };
}

function objectionsOf(rules: Rules, row: Row, guess: Code): Objection[] {
  const name = nameRows(row);
  const shared = score(guess, row.guess);
  if (shared.correct === rules.pegs) return [{ effort: 0, clause: `you already played it in ${name}` }];

  const objections = oneRowReasons(rules, row).flatMap((reason) => {
    const broken = reason.claims.filter((claim) => !holds(claim, guess));
    const claims = broken.some(isOut) ? broken.filter(isOut) : broken.slice(0, 1);
    return claims.length > 0 ? [{ effort: reason.effort, clause: stateLine(rules, { reason, claims }) }] : [];
  });

  const some = (count: number, earned: number, noun: string) =>
    `${count > 0 && count < earned ? 'only ' : ''}${amount(count, noun)}`;
  if (keyPegs(shared) !== keyPegs(row)) {
    const common = some(keyPegs(shared), keyPegs(row), rules.repeats ? 'peg' : colorNoun(rules));
    const clause = `${name} has ${amount(keyPegs(row), 'key peg')}, but your guess has ${common} in common with it`;
    objections.push({ effort: COMPARING, clause });
  }
  if (shared.correct !== row.correct) {
    const slots = some(shared.correct, row.correct, 'slot');
    const clause = `${name} has ${amount(row.correct, 'correct peg')}, but your guess matches it in ${slots}`;
    objections.push({ effort: COMPARING, clause });
  }
  return objections;
}
