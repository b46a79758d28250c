import { seededRandom, type Rules } from '@codebreaker/engine';
import { Budget } from './budget.ts';
import {
  canRateAll,
  GuessLists,
  membersAmong,
  rateAll,
  RATING_WORK,
  scaleOf,
  type BestRated,
  type Measure,
} from './heuristics.ts';
import { findBest, MAX_RATED, type Rated } from '../kernel/scoring.ts';
import { colorsOf, type Packed, type PackedCodes } from '../kernel/packed.ts';
import type { Position } from '../codes/position.ts';

/** How many heats the guesses that could win are divided into, and as many the others. */
const HEATS = 16;

/** How many of the guesses that could win are entered, and how many others, at most. */
const MAX_MEMBERS = 2048;
const MAX_OTHERS = 8192;

/** The smallest sample that still tells a good guess from a poor one. */
const MIN_SECRETS = 64;

/** How many times a guess is changed, at most, in search of a better one. */
const MAX_STEPS = 6;

/** The work of listing a guess and testing it for symmetry. */
const LISTING_WORK = 300;

type Judge = (guesses: PackedCodes, toBeat?: number) => Rated | undefined;

/** The best guess by a measure: exactly if `work` pays for that, and otherwise from samples. */
export function chooseGuess(position: Position, measure: Measure, work: number): BestRated & { exact: boolean } {
  // A list too long to rate is still worth making for many codes, because shuffles may thin it out.
  const affordable = Math.floor(work / (Math.min(position.codes.length, LISTING_WORK) + RATING_WORK));
  const guesses = new GuessLists(Math.max(MAX_OTHERS, affordable)).of(position);
  return guesses && canRateAll(position, guesses, work)
    ? { ...rateAll(position, guesses, measure, new Budget(work)), exact: true }
    : { ...holdTournament(position, guesses, measure, work), exact: false };
}

/**
 * Many guesses compete in heats on a small sample of the codes, and the winners meet on a large one, so that luck with
 * the small sample wins nothing. If the other guesses are too many to enter, they are bred from the members that won.
 */
function holdTournament(
  position: Position,
  guesses: PackedCodes | undefined,
  measure: Measure,
  work: number,
): BestRated {
  const { rules, codes } = position;
  const listed = guesses && guesses.length <= MAX_OTHERS ? guesses : undefined;
  const heat = judgeOn(position, measure, work / 2 / (MAX_MEMBERS + MAX_OTHERS));
  const members = winnersOf(sample(listed ? membersAmong(listed, codes) : codes, MAX_MEMBERS), heat);
  const rivals = listed ? winnersOf(listed, heat) : members.map((member) => climb(rules, member, heat));

  const final = judgeOn(position, measure, work / 2 / (2 * HEATS));
  const listOf = (rated: Rated[]) => Int32Array.from(rated, ({ guess }) => guess).sort();
  const member = final(listOf(members))!;
  return { guess: (final(listOf(rivals), member.rating) ?? member).guess, member: member.guess };
}

function judgeOn({ rules, codes }: Position, measure: Measure, size: number): Judge {
  const secrets = sample(codes, Math.floor(Math.min(Math.max(size, MIN_SECRETS), MAX_RATED)));
  const scale = scaleOf(measure, secrets.length, codes.length / secrets.length);
  return (guesses, toBeat) => findBest(rules.pegs, secrets, guesses, scale, toBeat);
}

function winnersOf(guesses: PackedCodes, judge: Judge): Rated[] {
  const size = Math.ceil(guesses.length / HEATS);
  return Array.from({ length: Math.ceil(guesses.length / size) }, (_, heat) =>
    judge(guesses.subarray(heat * size, (heat + 1) * size))!,
  );
}

/** Changes one peg at a time for as long as that makes the guess better. */
function climb(rules: Rules, best: Rated, judge: Judge): Rated {
  for (let step = 0; step < MAX_STEPS; step++) {
    const better = judge(neighborsOf(rules, best.guess), best.rating);
    if (!better) break;
    best = better;
  }
  return best;
}

/** The guess with one peg changed, in every way. */
export function neighborsOf({ pegs, colors, repeats }: Rules, guess: Packed): PackedCodes {
  const taken = repeats ? 0 : colorsOf(pegs, guess);
  const neighbors: Packed[] = [];
  for (let shift = 0; shift < 4 * pegs; shift += 4) {
    for (let color = 0; color < colors.length; color++) {
      if (((taken >> color) & 1) === 0) neighbors.push((guess & ~(15 << shift)) | (color << shift));
    }
  }
  return Int32Array.from(neighbors);
}

/** One code at random from each of `size` equal stretches of the list. The seed is fixed, so answers repeat. */
export function sample(codes: PackedCodes, size: number): PackedCodes {
  if (codes.length <= size) return codes;
  const random = seededRandom(size);
  const edge = (stretch: number) => Math.floor((stretch * codes.length) / size);
  return new Int32Array(size).map((_, stretch) => codes[edge(stretch) + random(edge(stretch + 1) - edge(stretch))]!);
}
