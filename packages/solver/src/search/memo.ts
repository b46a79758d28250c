import type { Rows } from '../kernel/score-table.ts';

/** This many sets take about 40 MB. */
const CAPACITY = 200_000;

/**
 * Remembers a value for each set of rows and depth. The key spells out the whole set, so two sets never share a value,
 * as they could with a hash. Forgetting costs the search time, but never changes its result.
 */
export class Memo<Value> {
  private readonly values = new Map<string, Value>();
  private readonly capacity: number;

  constructor(capacity = CAPACITY) {
    this.capacity = capacity;
  }

  recall(rows: Rows, depth: number, compute: () => Value): Value {
    const key = String.fromCharCode(depth, ...rows);
    let value = this.values.get(key);
    if (value === undefined) {
      value = compute();
      if (this.values.size === this.capacity) this.forgetSmallerHalf();
      this.values.set(key, value);
    }
    return value;
  }

  /** The smaller a set, the quicker it is to work out again. */
  private forgetSmallerHalf(): void {
    const lengths = Int32Array.from(this.values.keys(), (key) => key.length).sort();
    const median = lengths[lengths.length >> 1]!;
    for (const key of this.values.keys()) if (key.length <= median) this.values.delete(key);
  }
}
