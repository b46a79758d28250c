import type { Rules } from '@codebreaker/engine';
import type { Claim } from './claim.ts';
import type { Applied, Inference } from './inference.ts';
import { join } from './joining.ts';
import { Knowledge } from './knowledge.ts';
import type { Aim, ProofStep } from './proof.ts';
import type { Reason } from './techniques/rule.ts';

/** With more claims than this, "none of its pegs is in place" says it better than a list, and says it of them all. */
export const MOST_LISTED = 3;
const SAID_IN_SUM = ['no-correct-pegs', 'correct-pegs-explained', 'none-moves', 'slots-shared'] as const;
/** Each is taken in at one glance, and a reader would wonder at a part that was left out. */
const SAID_WHOLE = ['every-peg-counts', 'every-peg-correct'] as const;

/** Whether a step's result is one phrase, rather than a list of its claims. */
export function isSaidInSum(
  reason: Reason,
  claims: readonly Claim[],
): reason is (typeof SAID_IN_SUM | typeof SAID_WHOLE)[number] {
  return [...SAID_WHOLE, ...(claims.length > MOST_LISTED ? SAID_IN_SUM : [])].some((other) => other === reason);
}

/** A step on its way into the proof. */
export interface DraftStep {
  readonly inference: Inference;
  /** Those of its claims that were not known before it. */
  readonly news: Claim[];
  readonly cited: (readonly Claim[])[];
  readonly needs: Source[];
  readonly inner: DraftStep[];
  /** Those of its claims that the proof goes on to use. */
  readonly used: Set<Claim>;
}

interface Source {
  readonly draft: DraftStep;
  readonly claim: Claim;
}

/**
 * Turns the inferences that a search found into a proof to read: like steps are joined, each premise is traced to its
 * plainest source, and what the aim does not need is dropped.
 */
export function edit(rules: Rules, given: readonly Claim[], found: readonly Inference[], aim: Aim): ProofStep[] {
  const start = new Knowledge<Source>(rules, given);
  let drafts = draftsOf(start, found, aim)!;
  for (let joined; (joined = joinTwo(start, drafts, aim));) drafts = joined;
  return finish(drafts, new Map());
}

/** The proof with two of its steps made one, at the place of either, if any two can be. */
function joinTwo(start: Knowledge<Source>, drafts: readonly DraftStep[], aim: Aim): DraftStep[] | undefined {
  const inferences = drafts.map(({ inference }) => inference);
  for (let later = 1; later < drafts.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      const both = join(drafts[earlier]!, drafts[later]!);
      const placed = (at: number, gone: number) =>
        both && draftsOf(start, inferences.with(at, both).toSpliced(gone, 1), aim);
      const joined = placed(earlier, later) ?? placed(later, earlier);
      if (joined) return joined;
    }
  }
  return undefined;
}

/** The inferences that the aim needs, each with the claims that it is needed for. Nothing if one comes before its premise. */
export function draftsOf(
  start: Knowledge<Source>,
  inferences: readonly Inference[],
  aim: Aim,
): DraftStep[] | undefined {
  const known = start.copy();
  const drafts = trace(known, inferences);
  if (!drafts) return undefined;
  const needed = new Set<DraftStep>();
  function need(draft: DraftStep): void {
    if (needed.has(draft)) return;
    needed.add(draft);
    draft.needs.forEach(use);
    if (draft.inner.length > 0) need(draft.inner.at(-1)!);
  }
  function use({ draft, claim }: Source): void {
    draft.used.add(claim);
    need(draft);
  }
  if (aim === 'impossible') need(drafts.at(-1)!);
  else aim.flatMap((claim) => known.groundOf(claim).sources).forEach(use);

  const keep = (all: DraftStep[]): DraftStep[] => {
    for (const { inner } of all) inner.splice(0, inner.length, ...keep(inner));
    return all.filter((draft) => needed.has(draft));
  };
  return keep(drafts);
}

function trace(known: Knowledge<Source>, inferences: readonly Inference[]): DraftStep[] | undefined {
  const drafts: DraftStep[] = [];
  for (const inference of inferences) {
    const news = inference.claims.filter((claim) => !known.has(claim));
    const draft: DraftStep = { inference, news, cited: [], needs: [], inner: [], used: new Set() };
    if ('rule' in inference) {
      for (const premise of [...inference.premises, ...(inference.clash ? [inference.clash] : [])]) {
        if (!known.has(premise)) return undefined;
        draft.cited.push(known.groundOf(premise).cited);
        draft.needs.push(...known.groundOf(premise).sources);
      }
    } else {
      const supposing = known.copy();
      supposing.learn(inference.supposed, [{ draft, claim: inference.supposed }]);
      const inner = trace(supposing, inference.steps);
      if (!inner) return undefined;
      draft.inner.push(...inner);
    }
    for (const claim of news) known.learn(claim, [{ draft, claim }]);
    drafts.push(draft);
  }
  return drafts;
}

function finish(drafts: readonly DraftStep[], finished: Map<DraftStep, ProofStep>): ProofStep[] {
  return drafts.map((draft) => {
    const { inference, cited, needs, inner } = draft;
    if ('steps' in inference) {
      const steps: ProofStep[] = [];
      finished.set(draft, { technique: 'suppose', supposed: inference.supposed, steps, claims: inference.claims });
      steps.push(...finish(inner, finished));
    } else {
      const { rule, premises, clash } = inference;
      finished.set(draft, {
        technique: rule.technique,
        reason: rule.reason,
        rows: rule.rows,
        premises,
        cited: cited.slice(0, premises.length),
        claims: claimsWorthSaying(inference, draft),
        clash: clash && cited.at(-1),
        uses: [...new Set(needs.map((source) => finished.get(source.draft)!))],
      });
    }
    return finished.get(draft)!;
  });
}

/** Claims that the proof never uses would only distract. */
function claimsWorthSaying({ rule, claims, clash }: Applied, { news, used }: DraftStep): readonly Claim[] {
  const worthSaying = news.filter((claim) => used.has(claim));
  return clash || rule.reason === 'no-key-pegs' || isSaidInSum(rule.reason, worthSaying) ? claims : worthSaying;
}
