import type { Phrase, Rules } from '@codebreaker/engine';
import { colorNoun } from '@codebreaker/engine/rules';
import type { Claim } from '../../deduction/claim.ts';
import { statementsOf, type Statement } from '../../deduction/limit.ts';
import { marksOfClaims, marksOfStep, type Mark } from '../../deduction/marks.ts';
import { isImpossible, type ProofStep, type RuleStep, type Supposition } from '../../deduction/proof.ts';
import { numbersOf, type Row } from '../../deduction/row.ts';
import type { Reason } from '../../deduction/techniques/rule.ts';
import type { Technique } from '../../deduction/techniques/table.ts';
import { nameRows } from '../grammar.ts';
import { feedbackNouns, type WordOptions } from '../vocabulary.ts';
import { scoresOtherwise } from './check.ts';
import { stateClaims } from './claims.ts';
import * as grid from './grid.ts';
import { missesExplained, missesNeeded } from './misses.ts';
import * as oneRow from './one-row.ts';
import { statePremises } from './premises.ts';
import { swapsChecked } from './swaps.ts';
import { wordsOf } from './techniques.ts';
import type { SentenceWriter } from './sentence.ts';
import { pegsChanged, slotChangedInVain, slotsChanged, slotsShared } from './two-rows.ts';
import { inPegs, inWords, opening, say } from './wording.ts';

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
  /** What to draw on the rows. Each is true once the step has been taken, under the suppositions that it lies within. */
  readonly marks: Mark[];
  /** What the text takes as seen, for a reader who sees no marks. It comes before the text. */
  readonly premises?: string;
  /** The reason and the result. */
  readonly text: string;
  /** The words before the conclusion, with pegs to draw in place of their names. */
  readonly lead: Phrase;
  /** The words that state the result, to stress: the end of `closing` if there is one, and otherwise of `text`. */
  readonly conclusion: string;
  readonly suppose?: Statement;
  /** What to draw when a supposition has just been made. */
  readonly supposedMarks?: Mark[];
  /** They may use the supposition, and end in something impossible. */
  readonly steps?: Step[];
  /** What a supposition says after its steps. */
  readonly closing?: string;
}

const WRITERS: Record<Reason, SentenceWriter> = {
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
  'swaps-checked': swapsChecked,
  'scores-otherwise': scoresOtherwise,
};

/** `rows` are those that the reader sees, which the steps' marks are drawn on. */
export function tellSteps(
  rules: Rules,
  rows: readonly Row[],
  proof: readonly ProofStep[],
  options?: WordOptions,
): Step[] {
  const labels = new Map<ProofStep, string>();
  function tell(steps: readonly ProofStep[], outer: string, before: readonly Claim[]): Step[] {
    const known = [...before];
    return steps.map((step, index) => {
      const label = labelOf(outer, index);
      labels.set(step, label);
      const { technique } = step;
      const title = wordsOf(technique, colorNoun(rules), options).title;
      const told =
        'steps' in step
          ? {
              ...tellSupposition(rules, step),
              supposedMarks: marksOfClaims(rows, known, [step.supposed]),
              steps: tell(step.steps, label, [...known, step.supposed]),
            }
          : {
              ...tellRuleStep(rules, step, options),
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
export function proseOf(steps: readonly Step[]): string {
  return steps
    .flatMap(({ premises, text, steps, closing }) => [premises, text, steps && proseOf(steps), closing])
    .filter(Boolean)
    .join(' ');
}

/** Numbers and letters take turns by depth: 3, 3a, 3a1. After z come aa, bb and so on. */
function labelOf(outer: string, index: number): string {
  if (!/\d$/.test(outer)) return `${outer}${index + 1}`;
  return outer + String.fromCharCode(97 + (index % 26)).repeat(1 + Math.floor(index / 26));
}

function tellSupposition(rules: Rules, { supposed, claims }: Supposition) {
  const [lead, conclusion] = ['That cannot be, so ', stateClaims(rules, claims)];
  return {
    suppose: statementsOf(rules, [supposed])[0]!,
    claims: statementsOf(rules, claims),
    text: `Suppose that ${stateClaims(rules, [supposed])}.`,
    closing: `${lead}${conclusion}.`,
    lead: [lead],
    conclusion,
  };
}

function tellRuleStep(rules: Rules, step: RuleStep, options?: WordOptions) {
  const { rows, cited, claims, clash } = step;
  const nouns = feedbackNouns(options);
  const [why, result] = WRITERS[step.reason]({
    ...step,
    rules,
    nouns,
    row: rows[0]!,
    name: nameRows(...rows),
    claimed: stateClaims(rules, claims),
    fails: claims.length === 0,
  });
  const lead = opening(clash ? say`${why}${result}, yet ` : why);
  const conclusion = clash ? stateClaims(rules, clash) : result;
  const premises = statePremises(rules, nouns, step);
  return {
    rows: numbersOf(rows).sort((one, other) => one - other),
    given: statementsOf(rules, [...cited.flat(), ...(clash ?? [])]),
    ...(isImpossible(step) ? { claims: [], impossible: true as const } : { claims: statementsOf(rules, claims) }),
    ...(premises && { premises }),
    text: `${inWords(lead)}${conclusion}.`,
    lead: inPegs(lead),
    conclusion,
  };
}
