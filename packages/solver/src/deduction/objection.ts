import { fits, score, type Code, type Rules } from '@codebreaker/engine';
import { at, holds } from './claim.ts';
import { MOST_LISTED } from './editing.ts';
import type { RuleStep } from './proof.ts';
import { keyPegs, type Row } from './row.ts';
import { leastBy } from './supposition.ts';
import { TECHNIQUES } from './techniques/table.ts';

const READ_AT_A_GLANCE = ['nothing-there', 'none-in-place'] as const;

/** The plainest single step that shows why a guess cannot be the secret, unless it can. */
export function objectTo(rules: Rules, rows: readonly Row[], guess: Code): RuleStep | undefined {
  const unfit = rows.filter((row) => !fits(guess, row));
  if (unfit.length === 0) return undefined;
  const repeated = unfit.find((row) => score(guess, row.guess).correct === rules.pegs);
  if (repeated) return check(repeated, guess);
  for (const technique of READ_AT_A_GLANCE) {
    for (const rule of TECHNIQUES[technique].rules(rules, unfit)) {
      const broken = rule.deduce({ has: () => false })[0]!.claims.filter((claim) => !holds(claim, guess));
      if (broken.length === 0) continue;
      const claims = broken.slice(0, MOST_LISTED);
      return { technique, reason: rule.reason, rows: rule.rows, premises: [], cited: [], claims, uses: [] };
    }
  }
  // The fewer pegs there are to count, the easier the check.
  const easiest = leastBy(unfit, (row) => keyPegs(score(guess, row.guess)));
  return check(easiest, guess);
}

function check(row: Row, guess: Code): RuleStep {
  const premises = guess.map((color, slot) => at(color, slot));
  const cited = premises.map((premise) => [premise]);
  return { technique: 'check-a-row', reason: 'scores-otherwise', rows: [row], premises, cited, claims: [], uses: [] };
}
