import type { Pieces } from './pieces.ts';
import type { Span } from './span.ts';

/** Somewhere else that runs pieces, one at a time, such as a thread. */
export interface Core {
  call<Name extends keyof Pieces>(name: Name, ...args: Parameters<Pieces[Name]>): Promise<ReturnType<Pieces[Name]>>;
}

/** Deals pieces to cores as they come free, the earliest span first. */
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
  async run<Result>(span: Span, piece: (core: Core) => Result | Promise<Result>): Promise<Result> {
    const core = await new Promise<Core>((start) => {
      this.waiting.splice(this.placeFor(span.from), 0, { from: span.from, start });
      this.deal();
    });
    const result = await piece(core);
    this.pass(span);
    this.idle.push(core);
    this.deal();
    return result;
  }

  /** Counts a span as done. */
  pass({ length }: Span): void {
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
