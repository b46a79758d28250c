import type { Code } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { say, sentences } from '@codebreaker/messages';
import { chooseAim } from '../bets/aim.ts';
import { isWhole, pegsNotIn, placedPegs, requireDraft, withPegs, type Draft } from '../bets/draft.ts';
import { findMisfit, pegsToChange } from '../bets/misfit.ts';
import { answerFor, mostTelling, questionOn } from '../bets/question.ts';
import { marksOn } from '../bets/tally.ts';
import { listCandidates } from '../codes/candidates.ts';
import { allColors, at, out, placedBy, type Claim } from '../deduction/claim.ts';
import type { Cell } from '../deduction/notes.ts';
import { numbersOf } from '../deduction/row.ts';
import type { Study } from '../deduction/study.ts';
import { guessesLeft } from '../grading/turn.ts';
import { askOfRow, offerGuess, showPeg, tellMisfit } from '../words/bets.ts';
import { listPlaced } from '../words/lists.ts';
import { findDeduction } from './easy-deduction.ts';
import type { GivenHint, HintRequest, Reply } from './hint.ts';

/** Where the building of a guess stands. */
interface Progress {
  readonly study: Study;
  readonly request: HintRequest;
  /** What the notes and the hints so far have proved. */
  readonly known: readonly Claim[];
  /** The hints on this row that were about the draft or the notes. */
  readonly hints: readonly GivenHint[];
  readonly draft: Draft;
}

/** More deductions on one row would keep the player from their guess. */
const MOST_DEDUCTIONS = 2;

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** The coach's next turn. A draft that has changed is the player's answer, and one that has not means "Show me". */
export function buildGuess(
  study: Study,
  request: HintRequest,
  known: readonly Claim[],
  given: readonly GivenHint[],
): Reply {
  const hints = given.filter(({ kind }) => kind !== 'count' && kind !== 'guess');
  const last = hints.findLast(({ draft }) => draft);
  const heard = requireDraft(study.rules, request.draft);
  const isOurs = last && !request.hasForm && (!request.draft || isSame(heard, last.heard));
  return { ...replyTo({ study, request, known, hints, draft: isOurs ? last.draft! : heard }), heard };
}

function replyTo(progress: Progress): Reply {
  const { study, request, hints, draft } = progress;
  const last = hints.at(-1);
  const isUnchanged = isSame(draft, last?.draft);

  const misfit = findMisfit(study, draft);
  if (misfit && isUnchanged) return show(progress);
  if (misfit) {
    const wrong = pegsToChange(study, draft, lastAccepted(hints)?.draft);
    const text = tellMisfit(study.rules, misfit, draft, wrong);
    return { kind: 'misfit', text, rows: numbersOf(misfit.rows), draft, wrong };
  }
  if (isWhole(draft)) {
    const guess = pegsOf(study.rules, draft);
    const isLast = isLastGuess(study);
    if (isUnchanged) return { kind: 'done', text: say('coach.play', { guess, isLast }), draft, guess: draft };
    const canWin = !request.dodging || listCandidates(study.rules, study.allRows, 2).length === 1;
    return { kind: 'whole', text: offerGuess(guess, { canWin, isLast }), draft, guess: draft };
  }
  const deduced = deduce(progress);
  if (deduced) return deduced;
  if (isUnchanged && last?.kind === 'ask' && !last.technique) return show(progress);
  return { ...ask(progress), ...(hasAnswered(progress) && { praise: say('coach.canWork') }) };
}

const lastAccepted = (hints: readonly GivenHint[]) => hints.findLast((hint) => hint.draft && hint.kind !== 'misfit');

function hasAnswered({ hints, draft }: Progress): boolean {
  return pegsNotIn(draft, hints.at(-1)?.draft ?? draft).length > 0;
}

/** An easy deduction, asked or answered. A player who has placed a peg that is not proved has an idea of their own. */
function deduce(progress: Progress): Reply | undefined {
  const { study, known, hints, draft } = progress;
  const last = hints.at(-1);
  const hasOwnPeg = (claims: readonly Claim[]) =>
    placedPegs(draft).some(({ color, slot }) => !claims.includes(at(color, slot)));
  if (hints.filter(({ kind }) => kind === 'step').length >= MOST_DEDUCTIONS || (!last?.technique && hasOwnPeg(known)))
    return undefined;

  const deduction = findDeduction(study, known, last?.technique ? last.draft! : draft);
  if (!deduction || hasOwnPeg([...known, ...deduction.claims])) return undefined;
  if (!isSame(deduction.ask.question, last?.question)) return { ...deduction.ask, draft };
  const answer = { ...deduction.answer, ...(hasAnswered(progress) && { praise: say('coach.right') }) };
  return leaving(study, withPegs(draft, placedBy(deduction.claims)), answer);
}

function ask({ study, known, draft }: Progress): Reply {
  const row = mostTelling(study.rows, draft);
  const colors = allColors(study.rules).filter((color) => !known.includes(out(color)));
  const question = questionOn(study, row, draft, colors);
  const text = askOfRow(study.rules, question, row, draft);
  return { kind: 'ask', text, rows: row ? [row.number] : [], question, draft };
}

/** Answers the question with one peg of the aim. */
export function bet(study: Study, draft: Draft, aim: Code, picked?: Cell): Reply {
  const row = mostTelling(study.rows, draft);
  const peg = picked ?? answerFor(row, draft, aim);
  const after = withPegs(draft, [peg]);
  const marks = study.rows.flatMap((one) => marksOn(one, after));
  const text = showPeg(study.rules, row, peg);
  return leaving(study, after, { kind: 'bet', text, rows: row ? [row.number] : [], marks });
}

/**
 * Takes out what the rows object to, and answers the question that is then open. Earlier answers that were right stay,
 * and a peg that has been picked, or asked about, is shown a slot.
 */
function show(progress: Progress): Reply {
  const { study, request, hints, draft } = progress;
  const accepted = lastAccepted(hints);
  const places = (accepted?.question?.choices ?? [])
    .filter(({ color }) => color === request.picked || accepted?.question?.kind === 'where')
    .flatMap(({ color, to }) => to.map((slot) => ({ slot, color })));
  const sharedWith = (other: Draft = []) => draft.map((color, slot) => (color === other[slot] ? color : null));
  const wishes = { keep: sharedWith(accepted?.draft), draft, oneOf: places, notes: request.ruledOut ?? [] };
  const aim = chooseAim(study, wishes);
  const picked = places.find(({ slot, color }) => aim[slot] === color && draft[slot] !== color);
  const answer = bet(study, sharedWith(aim), aim, picked);
  const wrong = pegsNotIn(draft, aim);
  const tookOut = say('coach.tookOut', { pegs: listPlaced(study.rules, wrong) });
  return wrong.length === 0 ? answer : { ...answer, text: sentences(tookOut, answer.text) };
}

/** An answer with the draft that it leaves, which may be the finished guess. */
function leaving(study: Study, draft: Draft, answer: Reply): Reply {
  if (!isWhole(draft)) return { ...answer, draft };
  const offered = offerGuess(pegsOf(study.rules, draft), { canWin: false, isLast: isLastGuess(study) });
  return { ...answer, text: sentences(answer.text, offered), draft, guess: draft };
}

const isLastGuess = ({ rules, allRows }: Study) => guessesLeft(rules, allRows.length) === 1;
