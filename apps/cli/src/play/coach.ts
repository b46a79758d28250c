import type { Coach } from '@codebreaker/referee';
import {
  advise,
  breakCode,
  dodge,
  explain,
  findContradiction,
  generatePuzzle,
  giveHint,
  gradePuzzle,
  review,
  SolverError,
  tryAgain,
} from '@codebreaker/solver/parts';
import { IN_PINS } from '../render/proof.ts';
import type { Screen } from '../screen.ts';

const later =
  <Args extends unknown[], Answer>(job: (...args: Args) => Answer) =>
  (...args: Args) =>
    Promise.resolve().then(() => job(...args));

/** The solver, in this thread. */
export const coach: Coach = {
  advise: later(advise),
  breakCode: later((rules, clues, options) => breakCode(rules, clues, { ...options, ...IN_PINS })),
  dodge: later(dodge),
  explain: later((rules, clues) => explain(rules, clues, IN_PINS)),
  generatePuzzle: later(generatePuzzle),
  gradePuzzle: later(gradePuzzle),
  findContradiction: later((rules, clues, guess) => findContradiction(rules, clues, guess, IN_PINS)),
  giveHint: later((rules, clues, request) => giveHint(rules, clues, { ...request, ...IN_PINS })),
  review: later((rules, secret, guesses) => review(rules, secret, guesses, IN_PINS)),
  tryAgain: later((rules, clues, request) => tryAgain(rules, clues, { ...request, ...IN_PINS })),
};

/** A game goes on without its coach. */
export function sayCoachFault(screen: Screen, fault: unknown): void {
  if (!(fault instanceof SolverError)) throw fault;
  screen.complain(fault.message);
}
