import type { Clue, Code, Rules } from '@codebreaker/engine';
import { countCodes } from '@codebreaker/engine/code';
import { keepMatching } from '../kernel/scoring.ts';
import { colorsOf, pack, packFeedback, unpack, withoutColors } from '../kernel/packed.ts';
import type { ColorSet, Packed, PackedCodes } from '../kernel/packed.ts';
import { requireCount } from '../solver-error.ts';

/** A run holds the codes that differ only in this many last pegs: at most 10,000. */
const TAIL_PEGS = 4;

/** How many codes fit all the clues. */
export function countCandidates(rules: Rules, clues: readonly Clue[]): number {
  if (clues.length === 0) return countCodes(rules);
  let count = 0;
  for (const run of candidateRuns(rules, clues)) count += run.length;
  return count;
}

/** `countCandidates` for many calls on a board small enough to list, which is then listed only once. */
export function createCounter(rules: Rules): (clues: readonly Clue[]) => number {
  const all = packedCandidates(rules, []);
  const buffer = new Int32Array(all.length);
  const thin = (codes: PackedCodes, clue: Clue) =>
    keepMatching(rules.pegs, codes, pack(rules, clue.guess), packFeedback(rules, clue), buffer);
  return (clues) => clues.reduce(thin, all).length;
}

/** The codes that fit all the clues, in board order; with a limit, only the first so many. */
export function listCandidates(rules: Rules, clues: readonly Clue[], limit = Infinity): Code[] {
  requireCount('limit', limit, 0);
  const codes: Code[] = [];
  for (const run of candidateRuns(rules, clues)) {
    for (const code of run) {
      if (codes.length === limit) return codes;
      codes.push(unpack(rules, code));
    }
  }
  return codes;
}

export interface Survey {
  readonly remaining: number;
  /** The first 20 of the codes that fit. */
  readonly codes: Code[];
}

export function surveyCandidates(rules: Rules, clues: readonly Clue[]): Survey {
  const remaining = countCandidates(rules, clues);
  return { remaining, codes: remaining > 0 ? listCandidates(rules, clues, 20) : [] };
}

export function packedCandidates(rules: Rules, clues: readonly Clue[]): PackedCodes {
  // The pages of this array that are never written take no memory.
  const codes = new Int32Array(countCodes(rules));
  let count = 0;
  for (const run of candidateRuns(rules, clues)) {
    codes.set(run, count);
    count += run.length;
  }
  return codes.subarray(0, count);
}

/**
 * Yields the candidates in board order, a run at a time; each run overwrites the one before. A run starts as one head
 * joined to every tail, and each clue in turn thins it out.
 */
export function* candidateRuns(rules: Rules, clues: readonly Clue[]): Generator<PackedCodes> {
  const { pegs, repeats } = rules;
  const { banned, tests } = distill(rules, clues);
  const tailPegs = Math.min(pegs, TAIL_PEGS);
  const tails = Int32Array.from(sequences(rules, tailPegs, banned));
  const buffer = new Int32Array(tails.length);
  for (const head of sequences(rules, pegs - tailPegs, banned)) {
    let run = join(head << (4 * tailPegs), tails, repeats ? 0 : colorsOf(pegs - tailPegs, head), buffer);
    for (const { guess, feedback } of tests) {
      if (run.length === 0) break;
      run = keepMatching(pegs, run, guess, feedback, run);
    }
    yield run;
  }
}

/** Clues without key pegs only ban colors. Of the others, those that differ only in banned colors say the same. */
function distill(rules: Rules, clues: readonly Clue[]) {
  const packed = clues.map((clue) => ({ guess: pack(rules, clue.guess), feedback: packFeedback(rules, clue) }));
  let banned: ColorSet = 0;
  for (const { guess, feedback } of packed) if (feedback === 0) banned |= colorsOf(rules.pegs, guess);
  const distinct = new Map(
    packed
      .filter(({ feedback }) => feedback !== 0)
      .map((clue) => [`${withoutColors(rules.pegs, clue.guess, banned)}=${clue.feedback}`, clue]),
  );
  return { banned, tests: [...distinct.values()] };
}

/** Every way to fill so many slots without the banned colors, in board order. */
function sequences(rules: Rules, length: number, banned: ColorSet, prefix: Packed = 0, into: Packed[] = []): Packed[] {
  if (length === 0) into.push(prefix);
  for (let color = 0; length > 0 && color < rules.colors.length; color++) {
    if ((banned >> color) & 1) continue;
    sequences(rules, length - 1, rules.repeats ? banned : banned | (1 << color), (prefix << 4) | color, into);
  }
  return into;
}

function join(head: Packed, tails: PackedCodes, taken: ColorSet, buffer: PackedCodes): PackedCodes {
  let count = 0;
  for (let at = 0; at < tails.length; at++) {
    if (taken === 0 || (colorsOf(TAIL_PEGS, tails[at]!) & taken) === 0) buffer[count++] = head | tails[at]!;
  }
  return buffer.subarray(0, count);
}
