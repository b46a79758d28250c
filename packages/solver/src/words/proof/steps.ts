import type { Code, Rules } from '@codebreaker/engine';
import { listPegs } from '@codebreaker/engine/code';
import { list, say, type Sentence } from '@codebreaker/messages';
import { lessonOf } from './techniques.ts';
import type { Claim } from '../../deduction/claim.ts';
import { isSaidInSum } from '../../deduction/editing.ts';
import { statementsOf, type Statement } from '../../deduction/limit.ts';
import { marksOfClaims, marksOfStep, type Mark } from '../../deduction/marks.ts';
import { isImpossible, type ProofStep, type RuleStep, type Supposition } from '../../deduction/proof.ts';
import { inBoardOrder, numbersOf, type Row } from '../../deduction/row.ts';
import type { Technique } from '../../deduction/techniques/table.ts';
import { stateClaims } from './claims.ts';
import { ONE_ROW } from './one-row.ts';
import type { Reasons } from './reason.ts';
import { TWO_ROWS } from './two-rows.ts';
import { WHOLE_CODE } from './whole-code.ts';

/** One step of a proof, as plain JSON. Rows and slots count from 1. */
export interface Step {
  /** "3", or "3a" for the first step inside supposition 3. */
  readonly label: string;
  readonly technique: Technique;
  readonly title: Sentence;
  /** The claims follow from these rows and what is given, and from nothing else. A supposition has neither. */
  readonly rows?: number[];
  readonly given?: Statement[];
  /** The labels of the steps that established what is given. */
  readonly uses?: string[];
  readonly claims: Statement[];
  /** The rows and what is given cannot all be true. */
  readonly impossible?: true;
  /** What to draw on the rows. Each is true once the step has been taken, under the suppositions that it lies within. */
  readonly marks: Mark[];
  /** What the text takes as seen, for a reader who sees no marks. It comes before the text. */
  readonly premises?: Sentence;
  /** The reason and the result. */
  readonly text: Sentence;
  /** The result alone, which `closing` stresses if there is one, and otherwise `text`. */
  readonly conclusion: Sentence;
  readonly suppose?: Statement;
  /** What to draw when a supposition has just been made. */
  readonly supposedMarks?: Mark[];
  /** They may use the supposition, and end in something impossible. */
  readonly steps?: Step[];
  /** What a supposition says after its steps. */
  readonly closing?: Sentence;
}

const REASONS: Required<Reasons> = { ...ONE_ROW, ...WHOLE_CODE, ...TWO_ROWS };

/** `rows` are those that the reader sees, which the steps' marks are drawn on. */
export function tellSteps(rules: Rules, rows: readonly Row[], proof: readonly ProofStep[]): Step[] {
  const labels = new Map<ProofStep, string>();
  function tell(steps: readonly ProofStep[], outer: string, before: readonly Claim[]): Step[] {
    const known = [...before];
    return steps.map((step, index) => {
      const label = labelOf(outer, index);
      labels.set(step, label);
      const { technique } = step;
      const title = lessonOf(technique).title;
      const told =
        'steps' in step
          ? {
              ...tellSupposition(rules, step),
              supposedMarks: marksOfClaims(rows, known, [step.supposed]),
              steps: tell(step.steps, label, [...known, step.supposed]),
            }
          : {
              ...tellRuleStep(rules, step),
              uses: [...labels].flatMap(([earlier, its]) => (step.uses.includes(earlier) ? its : [])),
            };
      const marks = marksOfStep(rows, known, step);
      known.push(...step.claims);
      return { label, technique, title, ...told, marks };
    });
  }
  return tell(proof, '', []);
}

/** The whole proof as one paragraph, for a reader who sees no marks. */
export function proseOf(steps: readonly Step[]): Sentence {
  return list(
    'then',
    steps.flatMap(({ premises, text, steps, closing }) => [premises, text, steps && proseOf(steps), closing]),
  );
}

/** Numbers and letters take turns by depth: 3, 3a, 3a1. After z come aa, bb and so on. */
function labelOf(outer: string, index: number): string {
  if (!/\d$/.test(outer)) return `${outer}${index + 1}`;
  return outer + String.fromCharCode(97 + (index % 26)).repeat(1 + Math.floor(index / 26));
}

function tellSupposition(rules: Rules, { supposed, claims }: Supposition) {
  const conclusion = stateClaims(rules, claims);
  return {
    suppose: statementsOf(rules, [supposed])[0]!,
    claims: statementsOf(rules, claims),
    text: say('proof.suppose', { claim: stateClaims(rules, [supposed]) }),
    closing: say('proof.step', { reason: say('proof.supposedWrong'), conclusion }),
    conclusion,
  };
}

function tellRuleStep(rules: Rules, step: RuleStep) {
  const { technique, rows, cited, claims, clash } = step;
  const conclusion = conclusionOf(rules, step);
  // What a check takes as given is the guess in hand, which is not known to be true.
  const buildsOnOthers = cited.length > 0 && technique !== 'check-a-row';
  return {
    rows: numbersOf(inBoardOrder(rows)),
    given: statementsOf(rules, [...cited.flat(), ...(clash ?? [])]),
    ...(isImpossible(step) ? { claims: [], impossible: true as const } : { claims: statementsOf(rules, claims) }),
    ...(buildsOnOthers && { premises: say('proof.known', { claims: stateClaims(rules, cited.flat()) }) }),
    text: say('proof.step', { reason: reasonOf(rules, step), conclusion }),
    conclusion,
  };
}

function reasonOf(rules: Rules, step: RuleStep): Sentence {
  const name = (pegs: Code) => listPegs(rules, pegs);
  return REASONS[step.reason]({ ...step, rules, row: step.rows[0]!, fails: step.claims.length === 0, name });
}

function conclusionOf(rules: Rules, { reason, claims, clash }: RuleStep): Sentence {
  if (claims.length === 0) return say('proof.impossible');
  if (clash) return say('proof.clash', { claims: stateClaims(rules, claims), known: stateClaims(rules, clash) });
  return isSaidInSum(reason, claims) ? say(`proof.sum.${reason}`) : stateClaims(rules, claims);
}

/** Why a guess cannot be the code. Its step either has claims that the guess breaks, or is a check that says it all. */
export function tellObjection(rules: Rules, step: RuleStep): Sentence {
  return step.claims.length > 0 ? tellRuleStep(rules, step).text : reasonOf(rules, step);
}
