import type { Pieces } from './pieces.ts';
import type { Stretch } from './stretch.ts';

/** Somewhere else that runs pieces, one at a time, such as a thread. */
export interface Core {
  call<Name extends keyof Pieces>(name: Name, ...args: Parameters<Pieces[Name]>): Promise<ReturnType<Pieces[Name]>>;
}

/** Deals pieces to cores as they come free, the earliest stretch first. */
export class Scheduler {
  private readonly idle: Core[];
  /** The next piece is last. */
  private readonly waiting: { readonly from: number; start(core: Core): void }[] = [];
  private readonly onProgress: ((fractionDone: number) => void) | undefined;
  private done = 0;

  constructor(cores: readonly Core[], onProgress?: (fractionDone: number) => void) {
    this.idle = [...cores];
    this.onProgress = onProgress;
  }

  /** `piece` runs when its turn comes, so it can use what is known by then, and may find that it needs no core. */
  async run<Result>(stretch: Stretch, piece: (core: Core) => Result | Promise<Result>): Promise<Result> {
    const core = await new Promise<Core>((start) => {
      this.waiting.splice(this.placeFor(stretch.from), 0, { from: stretch.from, start });
      this.deal();
    });
    const result = await piece(core);
    this.pass(stretch);
    this.idle.push(core);
    this.deal();
    return result;
  }

  /** Counts a stretch as done. */
  pass({ length }: Stretch): void {
    this.done += length;
    this.onProgress?.(Math.min(1, this.done));
  }

  private deal(): void {
    while (this.idle.length > 0 && this.waiting.length > 0) this.waiting.pop()!.start(this.idle.pop()!);
  }

  private placeFor(from: number): number {
    return this.waiting.findLastIndex((piece) => piece.from > from) + 1;
  }
}
