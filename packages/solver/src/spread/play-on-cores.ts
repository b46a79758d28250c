import { outcomesOf, positionAfter, type Position } from '../codes/position.ts';
import type { Packed } from '../kernel/packed.ts';
import { fixedOpening, resultOf, type StrategyResult } from '../search/play-strategy.ts';
import { searchShare } from '../search/players.ts';
import { capNotMet, type Strategy } from '../search/strategy.ts';
import type { Job, Played } from '../search/walk.ts';
import { chooseDeeply } from './deep-choice.ts';
import { ExactChoice, GUESSES_SHARE } from './exact-choice.ts';
import { Scheduler, type Core } from './scheduler.ts';
import { isLarge, largestFirst, sizeOf } from './sizes.ts';
import { cut, sideBySide, type Span } from './span.ts';

/** A position with less than this share of the board's codes is one piece, played to the end. */
const PIECE_SHARE = 1 / 64;

/** What `playStrategy` gives for the job, worked out in pieces on these cores. */
export async function playOnCores(
  job: Job<Strategy>,
  cores: readonly Core[],
  onProgress?: (fractionDone: number) => void,
): Promise<StrategyResult> {
  const { rules, strategy } = job;
  await Promise.all(cores.map((core) => core.call('begin', job)));
  const scheduler = new Scheduler(cores, onProgress);
  const exact = new ExactChoice(scheduler);

  async function choose(position: Position, span: Span): Promise<Packed> {
    if (strategy === 'deep') return chooseDeeply(scheduler, position, span);
    if (strategy !== 'optimal') return scheduler.run(span, (core) => core.call('choose', position));
    const guess = await exact.choose(position, span);
    if (guess === undefined) throw capNotMet(job.within, job.opening !== undefined);
    return guess;
  }

  async function play(position: Position, span: Span): Promise<Played> {
    if (!isLarge(position, strategy === 'optimal' ? GUESSES_SHARE : PIECE_SHARE)) {
      return scheduler.run(span, (core) => core.call('playFrom', position));
    }
    const [choosing, rest] = cut(span, searchShare(strategy, sizeOf(position)));
    return playAfter(position, await choose(position, choosing), rest);
  }

  async function playAfter(position: Position, guess: Packed, span: Span): Promise<Played> {
    const outcomes = largestFirst(outcomesOf(position, guess));
    const games = await sideBySide(span, outcomes, play, sizeOf);
    const wins = [...position.played.map(() => 0), Number(position.codes.includes(guess))];
    const next = games.map(({ branch }, at) => ({ secret: outcomes[at]!.codes[0]!, branch }));
    return { branch: { guess, next }, histogram: games.map(({ histogram }) => histogram).reduce(addUp, wins) };
  }

  const start = positionAfter(rules, []);
  const whole = { from: 0, length: 1 };
  const opening = fixedOpening(job, start);
  return resultOf(job, await (opening === undefined ? play(start, whole) : playAfter(start, opening, whole)));
}

function addUp(a: readonly number[], b: readonly number[]): number[] {
  return Array.from({ length: Math.max(a.length, b.length) }, (_, row) => (a[row] ?? 0) + (b[row] ?? 0));
}
