export type Verdict = 'Best' | 'Good' | 'Slip' | 'Blunder';

/** The least loss that is a Slip, and the least that is a Blunder. */
export const VERDICT_EDGES = [0.1, 0.5] as const;

/** An exact loss is one division of whole numbers, so at a threshold it equals the threshold, with no rounding. */
export function verdictOf(loss: number): Verdict {
  const [slip, blunder] = VERDICT_EDGES;
  return loss === 0 ? 'Best' : loss < slip ? 'Good' : loss < blunder ? 'Slip' : 'Blunder';
}
