import type { Code } from '@codebreaker/engine';
import { countCodes } from '@codebreaker/engine/code';
import { spreadOf } from '../codes/partition.ts';
import { lowestByColor } from '../codes/symmetry.ts';
import type { Grade, Grader } from './grade.ts';
import { pack, pegAt, slotsApart, unpack, type Packed } from '../kernel/packed.ts';
import { estimatorOf } from '../search/estimate.ts';
import { neighborsOf, sample } from '../search/sampling.ts';
import type { Turn } from './turn.ts';
import { isMistake, verdictOf, VERDICT_EDGES } from './verdict.ts';
import { hasDouble } from '../deduction/row.ts';

/** A good guess that could have been played instead. */
export interface Alternative {
  readonly guess: Code;
  readonly loss: number;

  /** In how many slots it differs from the guess that was played. */
  readonly distance: number;
}

/** On a board with no more codes than this, every one is considered. */
const MAX_WHOLE_BOARD = 1296;

/** How many of the codes that fit are considered on a larger board, and how many a guess is rated against. */
const MEMBERS = 200;
const SECRETS = 512;

/** Grading a guess can take a search. With more than a handful of codes left, only so many are graded. */
const HANDFUL = 12;
const MAX_GRADED = 6;

/** A guess is graded only if it is rated within this of the best: a little over a Slip, as a rating is rough. */
const PROMISING = VERDICT_EDGES[0] + 0.02;

export type Alternatives = ReturnType<typeof alternativesTo>;

/**
 * Finds good guesses close to the one that was played. All are rated roughly, and the promising ones graded. Unless it
 * `searches`, it knows only the best guess.
 */
export function alternativesTo(turn: Turn, grader: Grader, searches: boolean) {
  const { rules, codes } = turn.position;
  const own = pack(rules, turn.guess);
  const estimator = estimatorOf(rules);
  const secrets = sample(codes, SECRETS);
  const ratings = new Map<Packed, number>();
  const graded = new Map<Packed, Grade | undefined>();

  /** The guesses to consider, by their distance. */
  const rings = Array.from({ length: rules.pegs + 1 }, (): Packed[] => []);
  for (const guess of new Set([grader.best, ...(searches ? poolFor(turn, grader.best) : [])])) {
    if (guess !== own) rings[slotsApart(guess, own)]!.push(guess);
  }

  function rate(guess: Packed): number {
    if (!ratings.has(guess)) {
      const share = codes.length / secrets.length;
      const { sizes } = spreadOf(rules.pegs, secrets, guess);
      ratings.set(guess, sizes.reduce((total, size) => total + estimator.totalOf(size * share), 0) / codes.length);
    }
    return ratings.get(guess)!;
  }
  const roughLoss = (guess: Packed) => rate(guess) - rate(grader.best);

  function gradeIfGood(guess: Packed): Grade | undefined {
    const isBest = guess === grader.best;
    const limit = codes.length > HANDFUL ? MAX_GRADED : 4 * MAX_GRADED;
    if (!graded.has(guess) && (isBest || graded.size < limit)) {
      const grade = grader.grade(guess);
      const { loss, verdict, chances } = grade;
      const isGood = !isMistake(verdict) && !isMistake(verdictOf(loss)) && chances?.own === chances?.best;
      graded.set(guess, isBest || isGood ? grade : undefined);
    }
    return graded.get(guess);
  }

  return {
    nearestThat(suits: (guess: Code) => boolean, maxDistance = Infinity): Alternative | undefined {
      for (const [distance, ring] of rings.slice(0, maxDistance + 1).entries()) {
        const promising = ring.filter((guess) => suits(unpack(rules, guess)) && roughLoss(guess) < PROMISING);
        for (const guess of promising.sort((a, b) => roughLoss(a) - roughLoss(b))) {
          const grade = gradeIfGood(guess);
          if (grade) return { guess: unpack(rules, guess), loss: grade.loss, distance };
        }
      }
      return undefined;
    },

    /** Roughly what it cost to play the guess, and what it would cost to play a middling one of the codes that fit. */
    roughLosses(): { own: number; member: number } {
      const losses = Array.from(sample(codes, 25), roughLoss).sort((a, b) => a - b);
      return { own: roughLoss(own), member: losses[losses.length >> 1]! };
    },
  };
}

function* poolFor({ position: { rules, codes }, guess }: Turn, best: Packed): Generator<Packed> {
  if (countCodes(rules) <= MAX_WHOLE_BOARD) return yield* lowestByColor(rules, { dead: 0, free: 0 }, Infinity)!;
  yield* sample(codes, MEMBERS);
  for (const near of neighborsOf(rules, pack(rules, guess))) yield* neighborsOf(rules, near);
  yield* neighborsOf(rules, best);
  // Every way to take some pegs from the best guess and keep the rest.
  for (let taken = 0; taken < 1 << rules.pegs; taken++) {
    const blend = guess.map((peg, slot) => ((taken >> slot) & 1 ? pegAt(rules.pegs, best, slot) : peg));
    if (rules.repeats || !hasDouble(blend)) yield pack(rules, blend);
  }
}
