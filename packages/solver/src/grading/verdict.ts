/** From best to worst. */
const VERDICTS = ['Best', 'Good', 'Slip', 'Blunder'] as const;

export type Verdict = (typeof VERDICTS)[number];

/** The least loss that is a Slip, and the least that is a Blunder. The same goes for a share of the chance to win. */
export const VERDICT_EDGES = [0.1, 0.5] as const;

/** How far behind the best a guess may be and pass: in its loss, and in its share of the chance to win. */
export const PASS_MARK = 0.05;

/** An exact loss is one division of whole numbers, so at a threshold it equals the threshold, with no rounding. */
export function verdictOf(loss: number): Verdict {
  const [slip, blunder] = VERDICT_EDGES;
  return loss <= 0 ? 'Best' : loss < slip ? 'Good' : loss < blunder ? 'Slip' : 'Blunder';
}

export function worstOf(...verdicts: Verdict[]): Verdict {
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict))!;
}

export function isMistake(verdict: Verdict): boolean {
  return verdict === 'Slip' || verdict === 'Blunder';
}
