import type { Rules } from '@codebreaker/engine';
import { opposite, type Claim } from './claim.ts';
import { draftsOf, edit, type DraftStep } from './editing.ts';
import { joinChains, rulesIn, STEP_EFFORT, type Applied, type Chain, type Inference } from './inference.ts';
import { Knowledge } from './knowledge.ts';
import type { Aim, ProofStep } from './proof.ts';
import { Reasoner } from './reasoner.ts';
import { keyPegs } from './row.ts';
import { TECHNIQUES, type NamedRule } from './techniques/table.ts';

/** How many easy steps are better than a hard one. In a supposition each is more to keep in mind, so only one is. */
const WORTH = { outside: 3, inside: 1 };

const isHard = ({ technique }: NamedRule) => TECHNIQUES[technique].level > 2 || technique === 'missing-pegs';
/** `full-code` has no lesson, and a drill's proof may use only what has been taught. */
const isEasy = (rule: NamedRule) => !isHard(rule) && rule.technique !== 'full-code';
const isNothingThere = ({ technique }: NamedRule) => technique === 'nothing-there';
const misreadsEmptyRow = (rule: NamedRule) => !isNothingThere(rule) && rule.rows.some((row) => keyPegs(row) === 0);

/**
 * The proof as a person would go about it: rows with no key pegs are read first, and a hard step gives way to a few
 * easy ones that do its work. Nothing if there is nothing of the kind to change.
 */
export function ease(
  { rules, given, aim }: { rules: Rules; given: readonly Claim[]; aim: Aim },
  usable: readonly NamedRule[],
  found: readonly Inference[],
): ProofStep[] | undefined {
  const known = new Knowledge<Inference>(rules, given);
  const emptyRows = usable
    .filter(isNothingThere)
    .flatMap((rule) =>
      rule.deduce(known).map((read): Applied => ({ ...read, rule, effort: STEP_EFFORT, restsOn: [] })),
    );
  if (emptyRows.length === 0 && !rulesIn(found).some(isHard)) return undefined;

  for (const claim of emptyRows.flatMap(({ claims }) => claims)) known.learn(claim, []);
  const easy = usable.filter((rule) => isEasy(rule) && !misreadsEmptyRow(rule));
  const drafts = draftsOf(new Knowledge(rules, given), found, aim)!;
  const eased = replay(new Reasoner(easy, { left: Infinity }), known, drafts, WORTH.outside);
  return edit(rules, given, [...emptyRows, ...eased], aim);
}

function replay(easy: Reasoner, known: Knowledge<Inference>, drafts: readonly DraftStep[], worth: number): Inference[] {
  const eased: Inference[] = [];
  for (const draft of drafts) {
    for (const inference of replacementOf(easy, known, draft, worth)) {
      // With the empty rows read first, a contradiction can come sooner than it did.
      const denied = inference.claims.find((claim) => known.has(opposite(claim)));
      if (denied && 'rule' in inference) return [...eased, { ...inference, claims: [denied], clash: opposite(denied) }];
      eased.push(inference);
      for (const claim of inference.claims) known.learn(claim, []);
    }
  }
  return eased;
}

function replacementOf(easy: Reasoner, known: Knowledge<Inference>, draft: DraftStep, worth: number): Chain {
  const { inference, inner, used } = draft;
  if ('steps' in inference) {
    const supposing = known.copy();
    supposing.learn(inference.supposed, []);
    return [{ ...inference, steps: replay(easy, supposing, inner, WORTH.inside) }];
  }
  const mustGo = misreadsEmptyRow(inference.rule);
  // Rows that clash outright are best seen side by side.
  const isOutright = inference.claims.length + inference.premises.length === 0;
  if (!mustGo && (isOutright || !isHard(inference.rule))) return [inference];

  const reached = known.copy();
  const end = easy.followThrough(reached);
  const wanted = [...used];
  const isReached = wanted.every((claim) => reached.has(claim));
  const chain =
    wanted.length === 0 ? end : isReached && joinChains(wanted.map((claim) => reached.groundOf(claim).sources));
  return chain && (mustGo || chain.length <= worth) ? chain : [inference];
}
