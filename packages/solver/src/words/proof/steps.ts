import { colorNoun, type Rules } from '@codebreaker/engine';
import { opposite } from '../../deduction/claim.ts';
import { statementsOf, type Statement } from '../../deduction/limit.ts';
import { isImpossible, type ProofStep, type RuleStep, type Supposition } from '../../deduction/proof.ts';
import { numbersOf } from '../../deduction/row.ts';
import type { Reason } from '../../deduction/techniques/rule.ts';
import type { Technique } from '../../deduction/techniques/table.ts';
import { capitalize, nameRows } from '../grammar.ts';
import { feedbackNouns, type WordOptions } from '../vocabulary.ts';
import { scoresOtherwise } from './check.ts';
import { stateClaims } from './claims.ts';
import * as grid from './grid.ts';
import { missesExplained, missesNeeded } from './misses.ts';
import * as oneRow from './one-row.ts';
import { wordsOf } from './techniques.ts';
import type { Sayer } from './telling.ts';
import { pegsChanged, slotChangedInVain, slotsChanged, slotsShared } from './two-rows.ts';

/** One step of a proof, as plain JSON. Rows and slots count from 1. */
export interface Step {
  /** "3", or "3a" for the first step inside supposition 3. */
  readonly label: string;
  readonly technique: Technique;
  readonly title: string;
  /** The claims follow from these rows and what is given, and from nothing else. A supposition has neither. */
  readonly rows?: number[];
  readonly given?: Statement[];
  /** The labels of the steps that established what is given. */
  readonly uses?: string[];
  readonly claims: Statement[];
  /** The rows and what is given cannot all be true. */
  readonly impossible?: true;
  readonly text: string;
  /** The words that state the result, to stress: the end of `closing` if there is one, and otherwise of `text`. */
  readonly conclusion: string;
  readonly suppose?: Statement;
  /** They may use the supposition, and end in something impossible. */
  readonly steps?: Step[];
  /** What a supposition says after its steps. */
  readonly closing?: string;
}

const SAYERS: Record<Reason, Sayer> = {
  'no-key-pegs': oneRow.noKeyPegs,
  'no-correct-pegs': oneRow.noCorrectPegs,
  'every-peg-counts': oneRow.everyPegCounts,
  'every-peg-correct': oneRow.everyPegCorrect,
  'impossible-feedback': oneRow.impossibleFeedback,
  'one-color-counts': oneRow.oneColorCounts,
  'key-pegs-explained': oneRow.keyPegsExplained,
  'key-pegs-needed': oneRow.keyPegsNeeded,
  'correct-pegs-explained': oneRow.correctPegsExplained,
  'correct-pegs-needed': oneRow.correctPegsNeeded,
  'would-be-misplaced': oneRow.wouldBeMisplaced,
  'none-moves': oneRow.noneMoves,
  'must-be-correct': oneRow.mustBeCorrect,
  'misses-explained': missesExplained,
  'misses-needed': missesNeeded,
  'slot-needs-color': grid.slotNeedsColor,
  'color-needs-slots': grid.colorNeedsSlots,
  'color-crowded-out': grid.colorCrowdedOut,
  'color-placed-too-often': grid.colorPlacedTooOften,
  'slots-filled': grid.slotsFilled,
  'slots-to-fill': grid.slotsToFill,
  'slots-changed': slotsChanged,
  'slot-changed-in-vain': slotChangedInVain,
  'slots-shared': slotsShared,
  'pegs-changed': pegsChanged,
  'scores-otherwise': scoresOtherwise,
};

export function tellSteps(rules: Rules, proof: readonly ProofStep[], options?: WordOptions): Step[] {
  const labels = new Map<ProofStep, string>();
  function tell(steps: readonly ProofStep[], outer: string): Step[] {
    return steps.map((step, index) => {
      const label = labelOf(outer, index);
      labels.set(step, label);
      const heading = {
        label,
        technique: step.technique,
        title: wordsOf(step.technique, colorNoun(rules), options).title,
      };
      if ('steps' in step) return { ...heading, ...tellSupposition(rules, step), steps: tell(step.steps, label) };
      const uses = [...labels].flatMap(([earlier, its]) => (step.uses.includes(earlier) ? its : []));
      return { ...heading, ...tellRuleStep(rules, step, options), uses };
    });
  }
  return tell(proof, '');
}

/** The whole proof as one paragraph. */
export function proseOf(steps: readonly Step[]): string {
  return steps.map(({ text, steps, closing }) => (steps ? `${text} ${proseOf(steps)} ${closing}` : text)).join(' ');
}

/** Numbers and letters take turns by depth: 3, 3a, 3a1. After z come aa, bb and so on. */
function labelOf(outer: string, index: number): string {
  if (!/\d$/.test(outer)) return `${outer}${index + 1}`;
  return outer + String.fromCharCode(97 + (index % 26)).repeat(1 + Math.floor(index / 26));
}

function tellSupposition(rules: Rules, { supposed, claims }: Supposition) {
  const conclusion = stateClaims(rules, [opposite(supposed)]);
  return {
    suppose: statementsOf(rules, [supposed])[0]!,
    claims: statementsOf(rules, claims),
    text: `Suppose that ${stateClaims(rules, [supposed])}.`,
    closing: `That cannot be, so what we supposed is wrong: ${conclusion}.`,
    conclusion,
  };
}

function tellRuleStep(rules: Rules, step: RuleStep, options?: WordOptions) {
  const { rows, cited, claims, clash } = step;
  let [why, conclusion] = SAYERS[step.reason]({
    ...step,
    rules,
    nouns: feedbackNouns(options),
    row: rows[0]!,
    name: nameRows(...rows),
    since: stateClaims(rules, cited.flat()),
    so: stateClaims(rules, claims),
    fails: claims.length === 0,
  });
  if (clash) [why, conclusion] = [`${why}${conclusion}, `, `yet we already know that ${stateClaims(rules, clash)}`];
  if (/^$|\. $/.test(why)) conclusion = capitalize(conclusion);
  return {
    rows: numbersOf(rows).sort((one, other) => one - other),
    given: statementsOf(rules, [...cited.flat(), ...(clash ?? [])]),
    ...(isImpossible(step) ? { claims: [], impossible: true as const } : { claims: statementsOf(rules, claims) }),
    text: `${capitalize(why)}${conclusion}.`,
    conclusion,
  };
}
