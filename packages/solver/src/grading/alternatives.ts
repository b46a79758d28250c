import type { Code } from '@codebreaker/engine';
import { countCodes } from '@codebreaker/engine/code';
import { spreadOf } from '../codes/partition.ts';
import { lowestByColor } from '../codes/symmetry.ts';
import type { Grade, Grader } from './grade.ts';
import { pack, pegAt, slotsApart, unpack, type Packed, type PackedCodes } from '../kernel/packed.ts';
import type { Estimator } from '../search/estimate.ts';
import { neighborsOf, sample } from '../search/sampling.ts';
import type { Turn } from './turn.ts';
import { isMistake, verdictOf, VERDICT_EDGES } from './verdict.ts';

/** A good guess that could have been played instead. */
export interface Alternative {
  readonly guess: Code;
  readonly loss: number;
  readonly exact: boolean;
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

/** Finds good guesses close to the one that was played. All are rated roughly, and the promising ones graded. */
export class Alternatives {
  private readonly turn: Turn;
  private readonly grader: Grader;
  private readonly estimator: Estimator;
  private readonly secrets: PackedCodes;
  /** The guesses to consider, by their distance. */
  private readonly rings: Packed[][];
  private readonly ratings = new Map<Packed, number>();
  private readonly graded = new Map<Packed, Grade | undefined>();

  /** Unless it `searches`, it knows only the best guess. */
  constructor(turn: Turn, grader: Grader, estimator: Estimator, searches: boolean) {
    const { rules, codes } = turn.position;
    this.turn = turn;
    this.grader = grader;
    this.estimator = estimator;
    this.secrets = sample(codes, SECRETS);
    this.rings = Array.from({ length: rules.pegs + 1 }, () => []);
    const own = pack(rules, turn.guess);
    for (const guess of new Set([grader.best, ...(searches ? this.pool() : [])]))
      this.rings[slotsApart(guess, own)]!.push(guess);
    this.rings[0] = [];
  }

  /** The nearest of all. There always is one, since the best guess is among them. */
  nearest(): Alternative {
    return this.nearestThat(() => true)!;
  }

  nearestThat(suits: (guess: Code) => boolean, maxDistance = Infinity): Alternative | undefined {
    const { rules } = this.turn.position;
    for (const [distance, ring] of this.rings.slice(0, maxDistance + 1).entries()) {
      const promising = ring
        .filter((guess) => suits(unpack(rules, guess)) && this.roughLoss(guess) < PROMISING)
        .sort((a, b) => this.roughLoss(a) - this.roughLoss(b));
      for (const guess of promising) {
        const grade = this.gradeIfGood(guess);
        if (grade) return { guess: unpack(rules, guess), loss: grade.loss, exact: grade.exact, distance };
      }
    }
    return undefined;
  }

  /** Roughly what it cost to play the guess, and what it would cost to play a middling one of the codes that fit. */
  roughLosses(): { own: number; member: number } {
    const { position, guess } = this.turn;
    const losses = Array.from(sample(position.codes, 25), (code) => this.roughLoss(code)).sort((a, b) => a - b);
    return { own: this.roughLoss(pack(position.rules, guess)), member: losses[losses.length >> 1]! };
  }

  private pool(): Iterable<Packed> {
    const { rules } = this.turn.position;
    return countCodes(rules) <= MAX_WHOLE_BOARD ? lowestByColor(rules, { dead: 0, free: 0 }, Infinity)! : this.nearby();
  }

  private *nearby(): Generator<Packed> {
    const { rules, codes } = this.turn.position;
    yield* sample(codes, MEMBERS);
    for (const near of neighborsOf(rules, pack(rules, this.turn.guess))) yield* neighborsOf(rules, near);
    yield* neighborsOf(rules, this.grader.best);
    // Every way to take some pegs from the best guess and keep the rest.
    for (let taken = 0; taken < 1 << rules.pegs; taken++) {
      const blend = this.turn.guess.map((peg, slot) =>
        (taken >> slot) & 1 ? pegAt(rules.pegs, this.grader.best, slot) : peg,
      );
      if (rules.repeats || new Set(blend).size === rules.pegs) yield pack(rules, blend);
    }
  }

  private roughLoss(guess: Packed): number {
    return this.rate(guess) - this.rate(this.grader.best);
  }

  private rate(guess: Packed): number {
    let rating = this.ratings.get(guess);
    if (rating === undefined) {
      const { rules, codes } = this.turn.position;
      const share = codes.length / this.secrets.length;
      const { sizes } = spreadOf(rules.pegs, this.secrets, guess);
      rating = sizes.reduce((total, size) => total + this.estimator.totalOf(size * share), 0) / codes.length;
      this.ratings.set(guess, rating);
    }
    return rating;
  }

  private gradeIfGood(guess: Packed): Grade | undefined {
    const isBest = guess === this.grader.best;
    const limit = this.turn.position.codes.length > HANDFUL ? MAX_GRADED : 4 * MAX_GRADED;
    if (!this.graded.has(guess) && (isBest || this.graded.size < limit)) {
      const grade = this.grader.grade(guess);
      const { loss, verdict, chances } = grade;
      const isGood = !isMistake(verdict) && !isMistake(verdictOf(loss)) && chances?.own === chances?.best;
      this.graded.set(guess, isBest || isGood ? grade : undefined);
    }
    return this.graded.get(guess);
  }
}
