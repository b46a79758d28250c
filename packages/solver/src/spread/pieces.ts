import { positionAfter, type Position } from '../codes/position.ts';
import type { Packed } from '../kernel/packed.ts';
import type { DeepSearch } from '../search/deep-search.ts';
import { UNCAPPED, type Contender, type ExactSearch } from '../search/exact-search.ts';
import type { PerfectPlay } from '../search/optimal.ts';
import type { Strategy } from '../search/strategy.ts';
import { orGiveUp, Walk, type Job } from '../search/walk.ts';

export type Pieces = ReturnType<typeof createPieces>;

/**
 * The pieces of a job that one core can be asked for, as functions on plain data. It keeps its tables and its memo
 * from piece to piece, which saves time and never changes a choice.
 */
export function createPieces() {
  let job: Job<Strategy>;
  let walk: Walk;
  let exact: ExactSearch;
  const deep = () => walk.player.search as DeepSearch;
  const depthOf = ({ played }: Position) => Math.min(job.within - played.length, UNCAPPED);

  return {
    begin: piece((given: Job<Strategy>) => {
      job = given;
      walk = new Walk(job);
      if (job.strategy === 'optimal')
        exact = (walk.player.search as PerfectPlay).searchFor(positionAfter(job.rules, []));
    }),
    choose: piece((position: Position) => walk.choose(position)),
    playFrom: piece((position: Position) => walk.playFrom(position)),

    // For `deep`.
    shortlist: piece((position: Position) => deep().shortlist(position)),
    quickTotal: piece((position: Position) => deep().quick.totalOf(position)),
    quickTotalAfter: piece((position: Position, guess: Packed) => deep().quick.totalAfter(position, guess)),

    // For `optimal`. A total from the limit up is only a lower bound.
    contenders: piece((position: Position) => exact.contenders(position, depthOf(position))),
    lowerBounds: piece((positions: Position[]) => positions.map((each) => exact.lowerBound(each, depthOf(each)))),
    leastTotal: piece((position: Position, limit: number) => exact.leastTotal(position, depthOf(position), limit)),
    totalsAfter: piece((position: Position, tries: (Contender & { limit: number })[]) =>
      tries.map(({ guess, bound, limit }) =>
        bound < limit ? exact.totalAfter(position, guess, limit, depthOf(position)) : bound,
      ),
    ),
  };
}

function piece<Args extends unknown[], Result>(work: (...args: Args) => Result): (...args: Args) => Result {
  return (...args) => orGiveUp(() => work(...args));
}
