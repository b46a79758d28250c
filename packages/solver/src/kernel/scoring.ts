import type { Rules } from '@codebreaker/engine';
import type { Packed, PackedCodes } from './packed.ts';
import { SECRET_BYTES, startKernel } from './instance.ts';

/** The most secrets, and the most guesses, that `findBest` takes. */
export const MAX_RATED = 131_072;

/** Longer lists go through the kernel in runs of this many codes, which stay in the processor's cache. */
const RUN = 16_384;

/** How a guess is rated from the sizes of its parts: by the largest, or by the sum of a weight for each size. */
export type Scale = 'largest' | Weights;

export interface Weights {
  readonly weights: Float64Array;
  readonly winWeight: number;
}

export interface Rated {
  readonly guess: Packed;
  /** Lower is better. */
  readonly rating: number;
}

/** A short list is its own run. A view of one would cost more than all the work on it, since it must then leave the heap. */
export const runAt = (list: PackedCodes, first: number, length = RUN): PackedCodes =>
  list.length <= length ? list : list.subarray(first, first + length);

function createWorkspace() {
  const { kernel, at } = startKernel({
    codes: MAX_RATED * 4,
    secrets: MAX_RATED * SECRET_BYTES,
    weights: (MAX_RATED + 1) * 8,
    scores: RUN,
    ratings: RUN * 8,
  });
  const { buffer } = kernel.memory;
  return {
    kernel,
    at,
    codes: new Int32Array(buffer, at.codes, MAX_RATED),
    weights: new Float64Array(buffer, at.weights, MAX_RATED + 1),
    scores: new Uint8Array(buffer, at.scores, RUN),
    ratings: new Float64Array(buffer, at.ratings, RUN),
    hopeful: new Int32Array(MAX_RATED),
  };
}

/** Of a fixed size, and holds nothing that one call needs from another. */
let workspace: ReturnType<typeof createWorkspace> | undefined;

function workspaceWith(pegs: number, secrets: ArrayLike<Packed>) {
  workspace ??= createWorkspace();
  const { kernel, at, codes } = workspace;
  kernel.setPegs(pegs);
  codes.set(secrets);
  kernel.prepareSecrets(at.codes, secrets.length, at.secrets);
  return workspace;
}

/** The packed feedback of each code. Scoring is symmetric, so the guess takes the kernel's place for a secret. */
export function scoreEach(pegs: number, list: PackedCodes, guess: Packed): Uint8Array {
  const { kernel, at, codes, scores } = workspaceWith(pegs, [guess]);
  const feedbacks = new Uint8Array(list.length);
  for (let first = 0; first < list.length; first += RUN) {
    const run = runAt(list, first);
    codes.set(run);
    kernel.scoreAll(at.codes, run.length, at.secrets, 1, at.scores, 0);
    feedbacks.set(scores.subarray(0, run.length), first);
  }
  return feedbacks;
}

/** The codes that would give this packed feedback. They are written to the front of `into`, which may be the list. */
export function keepMatching(
  pegs: number,
  list: PackedCodes,
  guess: Packed,
  feedback: number,
  into: PackedCodes = new Int32Array(list.length),
): PackedCodes {
  const { kernel, at } = workspaceWith(pegs, [guess]);
  return thin(list, into, (count) => kernel.keepMatching(at.codes, count, at.secrets, feedback));
}

/** Drops most guesses that have a part of `toBeat` secrets or more, without rating them. The next call overwrites the result. */
export function keepHopeful(rules: Rules, secrets: PackedCodes, guesses: PackedCodes, toBeat: number): PackedCodes {
  if (guesses.length > MAX_RATED) return guesses;
  const { kernel, at, hopeful } = workspaceWith(rules.pegs, secrets);
  kernel.markHopeful(rules.colors.length, at.secrets, secrets.length, toBeat);
  return thin(guesses, hopeful, (count) => kernel.keepHopeful(at.codes, count));
}

/** `keep` moves some of the workspace's codes to its front, and says how many. */
function thin(list: PackedCodes, into: PackedCodes, keep: (count: number) => number): PackedCodes {
  const { codes } = workspace!;
  let kept = 0;
  for (let first = 0; first < list.length; first += RUN) {
    const run = runAt(list, first);
    codes.set(run);
    const count = keep(run.length);
    into.set(codes.subarray(0, count), kept);
    kept += count;
  }
  return into.subarray(0, kept);
}

/** The first of the guesses with the lowest rating, if that is below `toBeat`. */
export function findBest(
  pegs: number,
  secrets: PackedCodes,
  guesses: PackedCodes,
  scale: Scale,
  toBeat = Infinity,
): Rated | undefined {
  const { kernel, at, codes, weights } = workspaceWith(pegs, secrets);
  if (scale !== 'largest') weights.set(scale.weights);
  codes.set(guesses);
  const place =
    scale === 'largest'
      ? kernel.leastLargest(at.codes, guesses.length, at.secrets, secrets.length, toBeat)
      : kernel.leastWeight(at.codes, guesses.length, at.secrets, secrets.length, toBeat, at.weights, scale.winWeight);
  return place < 0 ? undefined : { guess: guesses[place]!, rating: kernel.bestRating() };
}

/** The rating of each guess. */
export function rateEach(pegs: number, secrets: PackedCodes, guesses: PackedCodes, scale: Weights): Float64Array {
  const all = new Float64Array(guesses.length);
  rateInRuns(pegs, secrets, guesses, scale, (ratings, first) => all.set(ratings, first));
  return all;
}

/** Hands over the ratings of one run of guesses after another, with the place of its first guess. */
function rateInRuns(
  pegs: number,
  secrets: PackedCodes,
  guesses: PackedCodes,
  scale: Weights,
  take: (ratings: Float64Array, first: number) => void,
): void {
  const { kernel, at, codes, weights, ratings } = workspaceWith(pegs, secrets);
  weights.set(scale.weights);
  for (let first = 0; first < guesses.length; first += RUN) {
    const run = runAt(guesses, first);
    codes.set(run);
    kernel.weighEach(at.codes, run.length, at.secrets, secrets.length, at.weights, scale.winWeight, at.ratings);
    take(ratings.subarray(0, run.length), first);
  }
}

/** Ratings that differ by less than this differ only by rounding. */
const TOLERANCE = 1e-6;

/** Guesses that are rated alike are mostly one guess under other names, so a list of leaders takes only this many. */
const TWINS = 2;

/** So many of the guesses with the lowest ratings, best first. */
export function findLeaders(
  pegs: number,
  secrets: PackedCodes,
  guesses: PackedCodes,
  scale: Weights,
  count: number,
): Packed[] {
  const leaders: Rated[] = [];
  let toBeat = Infinity;
  rateInRuns(pegs, secrets, guesses, scale, (ratings, first) => {
    for (let lane = 0; lane < ratings.length; lane++) {
      const rating = ratings[lane]!;
      if (rating >= toBeat) continue;
      let place = leaders.length;
      while (place > 0 && leaders[place - 1]!.rating > rating + TOLERANCE) place--;
      if (place >= TWINS && leaders[place - TWINS]!.rating > rating - TOLERANCE) continue;
      leaders.splice(place, 0, { guess: guesses[first + lane]!, rating });
      if (leaders.length > count) leaders.pop();
      if (leaders.length === count) toBeat = leaders[count - 1]!.rating - TOLERANCE;
    }
  });
  return leaders.map(({ guess }) => guess);
}
