/**
 * A part of the whole job, which runs from 0 to 1. It tells both how soon a piece is due and how much of the progress
 * it stands for.
 */
export interface Span {
  readonly from: number;
  readonly length: number;
}

/** The first share of a span, and the rest. */
export function cut({ from, length }: Span, share: number): [Span, Span] {
  const first = length * share;
  return [
    { from, length: first },
    { from: from + first, length: length - first },
  ];
}

/** The start of a span, for a piece that comes first in it and takes next to no time. */
export const startOf = ({ from }: Span): Span => ({ from, length: 0 });

/** Does something for every item at once, each with a part of the span that is in proportion to its weight. */
export function sideBySide<Item, Result>(
  { from, length }: Span,
  items: readonly Item[],
  work: (item: Item, span: Span, at: number) => Promise<Result>,
  weigh: (item: Item) => number = () => 1,
): Promise<Result[]> {
  const weights = items.map(weigh);
  const unit = length / (weights.reduce((sum, weight) => sum + weight, 0) || 1);
  return Promise.all(
    items.map((item, at) => {
      const part = { from, length: weights[at]! * unit };
      from += part.length;
      return work(item, part, at);
    }),
  );
}
