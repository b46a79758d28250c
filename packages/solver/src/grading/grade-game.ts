import { InputError, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { scoreEach } from '../kernel/scoring.ts';
import { pack, packFeedback, unpackAll } from '../kernel/packed.ts';
import { leadOf, type Lead, type ReviewRow } from './review-row.ts';
import type { Replay, Stage } from './replay.ts';
import { clueOf } from '../deduction/row.ts';

// With V the least expected number of guesses from a position and Q the same after committing to the guess played, a
// row's loss is Q − V and its luck is Q − 1 − V(what was left). Each position is valued once, so the sum over the rows
// telescopes: par + loss − luck = guesses + toGo, whether the values are proved or estimated. V and Q know of
// no limit on guesses; the best guess and the verdict do. Against the dodger V is the length of the shortest win, and
// Q is 1 + V(what was left), so luck is 0.

export interface Review {
  /** The average of perfect play on this board, or the shortest win against the dodger. */
  readonly par: number;
  /** The sums over the rows. */
  readonly loss: number;
  readonly luck: number;
  /** What perfect play would still need, on average; 0 if the game was won. */
  readonly toGo: number;
  readonly exact: boolean;
  /** The row, counted from 1, after which one code was left and the game was not yet won. */
  readonly certainAfter?: number;
  /** If there is something to learn. */
  readonly lead?: Lead;
  /** The row to learn from, counted from 1: the costliest of the lead's. */
  readonly takeaway?: number;
  /** Whether the codemaker was the dodger. */
  readonly dodged?: boolean;
  readonly rows: readonly ReviewRow[];
}

export interface GameOptions {
  /** Whether the codemaker was the dodger. The secret must then give each guess the dodger's answer. */
  readonly dodging?: boolean;
  /** The rows, counted from 1, that were played after a hint. */
  readonly hintedRows?: readonly number[];
}

const MAX_LISTED_CODES = 8;

/** Finishes a replay, which has followed none of the game or the start of it. */
export function gradeGame(
  replay: Replay,
  secret: Code,
  guesses: readonly Code[],
  hintedRows: readonly number[] = [],
): Review {
  const { rules, dodging, stages, moves } = replay;
  const packedSecret = pack(rules, secret);
  const packed = guesses.map((guess) => pack(rules, guess));
  const winningRow = packed.indexOf(packedSecret) + 1;
  if (winningRow > 0 && winningRow < guesses.length) {
    throw new InputError(say('review.afterWin', { row: winningRow }));
  }

  const clues = guesses.map((guess) => clueOf(secret, [...guess]));
  const contradictions = contradictionsOf(rules, clues, Int32Array.from(packed));
  replay.finish(clues);
  const graded = moves.map(({ best, loss, exact, ...rest }, row): ReviewRow => {
    const stage = stages[row]!;
    const next = stages[row + 1];
    const isIdle = next === stage;
    // A guess that could tell nothing costs exactly itself; the general formulas agree, but for rounding.
    const luck = isIdle ? 0 : (stage.played!.total - stage.size) / stage.size - valueOf(next);
    return {
      ...clues[row]!,
      before: stage.size,
      after: next?.size ?? 1,
      best,
      loss: isIdle ? 1 : loss,
      luck,
      exact: exact && (next?.best.exact ?? true),
      ...rest,
      contradicts: contradictions[row]!,
      ...(stage.size <= MAX_LISTED_CODES && { codes: unpackAll(rules, stage.position.codes) }),
      ...(stage.shortest && rest.verdict !== 'Best' && { shortest: stage.shortest }),
      ...(hintedRows.includes(row + 1) && { hinted: true }),
    };
  });

  const rows = graded.map(withoutBlame);
  const certainAfter = rows.findIndex(({ after }) => after === 1) + 1;
  return {
    par: valueOf(stages[0]),
    loss: rows.reduce((sum, { loss }) => sum + loss, 0),
    luck: rows.reduce((sum, { luck }) => sum + luck, 0),
    toGo: winningRow > 0 ? 0 : valueOf(stages.at(-1)),
    exact: stages[0]!.best.exact && rows.every(({ exact }) => exact),
    ...(certainAfter > 0 && certainAfter !== winningRow && { certainAfter }),
    ...leadOf(rows),
    ...(dodging && { dodged: true }),
    rows,
  };
}

/** A guess that fits is all that a hint leads to, so the player is not blamed for one. Its cost stays in the sum. */
function withoutBlame(row: ReviewRow): ReviewRow {
  const isExcused = row.hinted && row.contradicts.length === 0 && row.verdict !== 'Best';
  return isExcused ? { ...row, verdict: 'Good', lesson: undefined } : row;
}

/** V. After the winning row there is no stage, and nothing left to do. */
function valueOf(stage: Stage | undefined): number {
  return stage ? stage.best.total / stage.size : 0;
}

function contradictionsOf(rules: Rules, clues: readonly Clue[], guesses: Int32Array): number[][] {
  const feedbacks = clues.map((clue) => packFeedback(rules, clue));
  return Array.from(guesses, (guess, row) => {
    const earlier: number[] = [];
    scoreEach(rules.pegs, guesses.subarray(0, row), guess).forEach((feedback, at) => {
      if (feedback !== feedbacks[at]) earlier.push(at + 1);
    });
    return earlier;
  });
}
