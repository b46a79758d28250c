import { score, type Code } from '@codebreaker/engine';
import {
  colorsIn,
  differingSlots,
  fitsAll,
  hasDouble,
  keyPegs,
  shareNoColor,
  strongestRow,
  tellsApart,
  totalKeyPegs,
  type Row,
} from '../deduction/row.ts';
import { objectTo } from '../deduction/objection.ts';
import { deadColors } from '../codes/position.ts';
import { MAX_COMPARED } from '../codes/splits.ts';
import { sample } from '../search/sampling.ts';
import type { Alternatives } from './alternatives.ts';
import type { Grade } from './grade.ts';
import { lookAlikesOf, untriedIn, type LookAlikes, type Turn } from './turn.ts';
import { isMistake, verdictOf } from './verdict.ts';
import { unpackAll } from '../kernel/packed.ts';

// A habit is spotted in the position alone. That is only a suspicion: it is named if a good guess close to the player's
// is free of it, so that mending the habit is shown to mend the cost.

export interface Sign {
  /** Whether another guess is free of the habit. */
  readonly isMendedBy: (other: Code) => boolean;
  /**
   * A `plain` habit is the cause however far away the mended guess is. A `faint` one is common in good guesses too, so
   * it is the cause only if no guess as near is good in spite of it.
   */
  readonly strength?: 'plain' | 'faint';
}

/** A costly turn, whose habit is being looked for. */
interface Suspect extends Turn {
  readonly grade: Grade;
  readonly alternatives: Alternatives;
}

/** With no more codes than this, a guess is about those very codes, and no longer about gathering rows. */
const ENDGAME = 6;

const MAX_LOOK_ALIKES = 5;

const anyGuess = { isMendedBy: () => true, strength: 'plain' } as const;
const sizeOf = ({ position }: Turn) => position.codes.length;
const sharedPegs = (row: Row, guess: Code) => keyPegs(score(row.guess, guess));

/** In the order in which they are tried, the most telling first. */
export const HABITS = {
  'missed-certain': (turn: Suspect) =>
    sizeOf(turn) === 1 && {
      isMendedBy: (other: Code) => fitsAll(turn.rows, other),
      strength: 'plain' as const,
      objection: objectionOf(turn)!,
    },

  'guess-limit': (turn: Suspect) => {
    const { left } = turn;
    const { chances, loss } = turn.grade;
    const objection = objectionOf(turn);
    // A guess that is poor whatever the limit has some other habit behind it.
    const isToBlame = left === 1 || (left === 2 && !objection) || !isMistake(verdictOf(loss));
    if (!chances || chances.own >= chances.best || !isToBlame) return false;
    return { ...anyGuess, chances, objection, alike: fewLookAlikes(turn) };
  },

  'repeated-row': ({ rows, guess }: Suspect) => {
    const row = rows.find((row) => differingSlots(row.guess, guess).length === 0);
    return row && { ...anyGuess, row };
  },

  'ruled-out-colors': ({ rows, guess }: Suspect) => {
    const proofs = exclusionsOf(rows);
    const wasted = (code: Code) => code.filter((peg) => proofs.some(({ excludes }) => excludes(peg)));
    const [proof] = proofs
      .map(({ rows, excludes }) => ({ rows, pegs: guess.filter(excludes) }))
      .sort((a, b) => b.pegs.length - a.pegs.length);
    if (!proof || proof.pegs.length === 0) return false;
    const strength = proof.pegs.length > guess.length / 2 ? ('plain' as const) : undefined;
    return { ...proof, strength, isMendedBy: (other: Code) => wasted(other).length === 0 };
  },

  'dropped-finds': (turn: Suspect) => {
    const row = strongestRow(turn.rows);
    if (!row || sizeOf(turn) <= ENDGAME || colorsIn(turn.guess).length === 1) return false;
    const found = keyPegs(row);
    const kept = sharedPegs(row, turn.guess);
    const isDropped = found - kept >= 2 || (found === turn.guess.length && kept < found);
    return isDropped && { row, kept, isMendedBy: (other: Code) => sharedPegs(row, other) > kept };
  },

  'small-change': (turn: Suspect) => {
    const isNear = (row: Row, guess: Code) =>
      differingSlots(row.guess, guess).length <= Math.max(1, (guess.length - 1) / 2);
    const row = turn.rows.findLast((row) => isNear(row, turn.guess));
    if (!row || sizeOf(turn) <= ENDGAME) return false;
    return { row, isMendedBy: (other: Code) => !turn.rows.some((row) => isNear(row, other)) };
  },

  'early-shuffle': (turn: Suspect) => {
    const { pegs } = turn.position.rules;
    const row = turn.rows.findLast((row) => keyPegs(row) < pegs && sharedPegs(row, turn.guess) === pegs);
    return row && sizeOf(turn) > ENDGAME && { row, isMendedBy: (other: Code) => sharedPegs(row, other) < pegs };
  },

  'few-colors': (turn: Suspect) => {
    const count = colorsIn(turn.guess).length;
    const isMendedBy = (other: Code) => colorsTested(turn, other).length > count;
    if (count === 1) return sizeOf(turn) > 2 && { isMendedBy, strength: 'plain' as const };
    return count <= Math.ceil(turn.guess.length / 2) && sizeOf(turn) > ENDGAME && { isMendedBy };
  },

  'overlooked-clue': (turn: Suspect) => {
    const objection = objectionOf(turn);
    if (!objection) return false;
    // A guess that cannot win is often the best. Not fitting is the fault only if most codes that fit do much better,
    // or if the guess told all the codes apart and lacked nothing but the chance to win.
    const { own, member } = turn.alternatives.roughLosses();
    const isMendedBy = (other: Code) => fitsAll(turn.rows, other);
    const isOnlyFault = sizeOf(turn) <= MAX_COMPARED && !lookAlikesOf(turn);
    return (member <= own / 2 || isOnlyFault) && { objection, isMendedBy, strength: 'plain' as const };
  },

  'one-by-one': (turn: Suspect) => {
    const alike = fitsAll(turn.rows, turn.guess) && fewLookAlikes(turn);
    if (!alike || turn.alternatives.nearestThat((other) => fitsAll(turn.rows, other))) return false;
    // Where no good guess tells them all apart, one that tests several at once is the next best thing.
    const resolvesThem = (other: Code) => resolves(turn, alike, other);
    const narrowsThem = (other: Code) =>
      (lookAlikesOf({ ...turn, guess: other })?.codes.length ?? 1) < alike.codes.length;
    const isMendedBy = turn.alternatives.nearestThat(resolvesThem) ? resolvesThem : narrowsThem;
    return { alike, isMendedBy, strength: 'plain' as const };
  },

  'look-alikes': (turn: Suspect) => {
    const alike = fewLookAlikes(turn);
    return alike && { alike, isMendedBy: (other: Code) => resolves(turn, alike, other) };
  },

  'untried-colors': ({ position: { rules, codes }, rows, guess }: Suspect) => {
    const row = strongestRow(rows);
    const count = untriedIn(rows, guess).length;
    if (!row || count >= rules.pegs - keyPegs(row)) return false;
    const dead = deadColors(rules, codes);
    const unseen = untriedIn(rows, [...rules.colors.keys()]).filter(
      (color) => !guess.includes(color) && !((dead >> color) & 1),
    );
    const isMendedBy = (other: Code) =>
      untriedIn(rows, other).length > count && other.some((peg) => unseen.includes(peg));
    return unseen.length > 0 && { row, unseen, isMendedBy };
  },

  'same-slots': ({ rows, guess }: Suspect) => {
    const matches = (row: Row, code: Code) => score(row.guess, code).correct;
    // Every guess that fits a row keeps a slot for each of its correct pegs, so only more than that is a habit.
    const copied = rows.filter((row) => matches(row, guess) > row.correct);
    const row = copied.sort((a, b) => matches(a, guess) - matches(b, guess)).at(-1);
    if (!row || matches(row, guess) < guess.length / 2) return false;
    const isMendedBy = (other: Code) => copied.every((any) => matches(any, other) < matches(row, guess));
    return { row, isMendedBy, strength: 'faint' as const };
  },

  'no-doubles': ({ position: { rules, codes }, guess }: Suspect) => {
    if (hasDouble(guess)) return false;
    const some = unpackAll(rules, sample(codes, 100));
    return some.filter(hasDouble).length > 0.6 * some.length && { isMendedBy: hasDouble, strength: 'faint' as const };
  },
} satisfies Record<string, (turn: Suspect) => (Sign & Record<string, unknown>) | false | undefined>;

export type Habit = keyof typeof HABITS;

/** What was seen of a habit, for the words to use. */
export type Evidence<Name extends Habit> = Exclude<ReturnType<(typeof HABITS)[Name]>, false | undefined>;

/** A color that no code left has is not tested by playing it. */
export function colorsTested({ position: { rules, codes } }: Pick<Turn, 'position'>, guess: Code): number[] {
  const dead = deadColors(rules, codes);
  return colorsIn(guess).filter((color) => !((dead >> color) & 1));
}

const objectionOf = ({ position, rows, guess }: Turn) => objectTo(position.rules, rows, guess);

/** Any code is told from the rest by winning, so one of the look-alikes has to do more than that to be the answer. */
function resolves(turn: Turn, { codes }: LookAlikes, other: Code): boolean {
  if (!tellsApart(codes, other)) return false;
  return codes.every((code) => differingSlots(code, other).length > 0) || !lookAlikesOf({ ...turn, guess: other });
}

function fewLookAlikes(turn: Turn) {
  const alike = sizeOf(turn) <= MAX_COMPARED ? lookAlikesOf(turn) : undefined;
  return alike && alike.codes.length <= MAX_LOOK_ALIKES ? alike : undefined;
}

/** The ways to see at a glance that a color is out: a row found none of its pegs, or one or two found the whole code. */
function exclusionsOf(all: readonly Row[]): { rows: Row[]; excludes: (color: number) => boolean }[] {
  const early = all.filter((row) => keyPegs(row) > 0);
  const pairs = early.flatMap((row, at) => early.slice(0, at).map((other) => [other, row])).filter(shareNoColor);
  const empty = all.filter((row) => keyPegs(row) === 0);
  const whole = [...early.map((row) => [row]), ...pairs].filter((rows) => totalKeyPegs(rows) === rows[0]!.guess.length);
  return [
    ...empty.map((row) => ({ rows: [row], excludes: (color: number) => row.guess.includes(color) })),
    ...whole.map((rows) => ({ rows, excludes: (color: number) => rows.every(({ guess }) => !guess.includes(color)) })),
  ];
}
