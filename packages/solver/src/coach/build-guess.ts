import type { Code } from '@codebreaker/engine';
import { chooseAim } from '../bets/aim.ts';
import { explains, marksOn, pegsNotIn, pegsOf, withPegs, type Draft } from '../bets/draft.ts';
import { findMisfit } from '../bets/misfit.ts';
import { piecesOf, type Piece } from '../bets/pieces.ts';
import { listCandidates } from '../codes/candidates.ts';
import { positionAfter } from '../codes/position.ts';
import { isOut, placedBy, type Claim } from '../deduction/claim.ts';
import { keyPegs, numbersOf, type Row } from '../deduction/row.ts';
import type { Study } from '../deduction/study.ts';
import { guessesLeft } from '../grading/turn.ts';
import * as frame from '../words/bets/frame.ts';
import { keepOnly, supposePegs, tellMisfit } from '../words/bets/misfits.ts';
import { alsoExplains, checkRow, tellFilling, tellRowPiece } from '../words/bets/pieces.ts';
import { phrase } from '../words/phrase.ts';
import { proseOf, tellSteps } from '../words/proof/steps.ts';
import { feedbackNouns } from '../words/vocabulary.ts';
import type { Hint, HintRequest } from './hints.ts';

/** Where the building of a guess stands, when a hint is asked for. */
export interface Progress {
  readonly study: Study;
  readonly request: HintRequest;
  /** What the notes and the hints so far have shown. */
  readonly known: readonly Claim[];
  /** The last hint on this row that left a draft. */
  readonly last: Hint | undefined;
  /** The draft to go on from, and whether it is the player's own idea, which the coach has not seen before. */
  readonly draft: Draft;
  readonly isOwn: boolean;
}

type Said = Omit<Hint, 'row'>;

/** A long game can have more rows than anyone would check. */
const MOST_CHECKED = 8;

/** The next piece of a guess that fits every row, or else why the player's own pegs cannot be part of one. */
export function buildGuess(progress: Progress): Said {
  const { study, request, known, last, draft, isOwn } = progress;
  const { rules, allRows } = study;
  if (last?.guess && !isOwn) {
    const text = frame.nothingToAdd(last.guess, guessesLeft(rules, allRows.length) === 1);
    return { kind: 'done', text, draft, guess: last.guess, marks: last.marks, plan: last.plan };
  }

  const { given = [], ruledOut: notes = [] } = request;
  const hasNewNotes = given.findLastIndex(({ kind }) => kind === 'note') > given.findLastIndex(({ plan }) => plan);
  const aim =
    last?.plan && !isOwn && !hasNewNotes
      ? last.plan.aim
      : chooseAim(positionAfter(rules, allRows), { draft, notes, left: guessesLeft(rules, allRows.length) });
  const plan = { aim, heard: isOwn ? draft : last?.plan?.heard };
  if (pegsNotIn(draft, aim).length > 0) return { ...objectTo(progress, aim), plan };

  const start = withPegs(draft, placedBy(known));
  const pieces = piecesOf(study.rows, start, aim);
  if (pieces.length > 0) return { ...bet(progress, pieces, aim), plan };
  const isProved = placedBy(known).length === rules.pegs;
  const marks = study.rows.flatMap((row) => marksOn(row, aim));
  return { kind: 'whole', text: offer(progress, aim, isProved), draft: aim, guess: aim, marks, plan };
}

function objectTo({ study, request, draft }: Progress, aim: Code): Said {
  const { rules } = study;
  const misfit = findMisfit(study, draft);
  const kept = draft.map((color, slot) => (color === aim[slot] ? color : null));
  const why = tellMisfit({ rules, nouns: feedbackNouns(request) }, misfit, draft);
  const steps =
    misfit.kind === 'dead-end' ? tellSteps(rules, [], misfit.steps, request).map((step) => proseOf([step])) : [];
  return {
    kind: 'misfit',
    text: [`${why} ${keepOnly(rules, pegsOf(kept))}`],
    rows: numbersOf(misfit.rows),
    because: 'pegs' in misfit && steps.length > 0 ? [supposePegs(rules, misfit.pegs), ...steps] : [],
    draft: kept,
  };
}

function bet(progress: Progress, pieces: readonly Piece[], aim: Code): Said {
  const { study, request, known, last, isOwn } = progress;
  const { rules, rows } = study;
  const voice = { rules, nouns: feedbackNouns(request) };
  const piece = pieces[0]!;
  const { before, after } = piece;
  const subject = 'row' in piece ? piece.row : undefined;
  const number = (isOwn ? 0 : (last?.piece?.number ?? 0)) + 1;

  const explained = rows.filter((row) => explains(after, row));
  const others = explained.filter((row) => row !== subject && keyPegs(row) > 0);
  const byPiece = others.filter((row) => !explains(before, row));
  const byStart = number === 1 ? others.filter((row) => explains(before, row)) : [];
  const out = known.filter(isOut).map(({ color }) => color);
  const isSameRow = number > 1 && last?.rows?.[0] === subject?.number;
  const text = [
    ...leadIn(progress, before, subject ? byStart : []),
    ...('row' in piece ? tellRowPiece(voice, piece, { rows, out, isSameRow }) : tellFilling(voice, piece)),
    ...(byPiece.length > 0 ? [alsoExplains(byPiece)] : []),
  ].join(' ');
  return {
    kind: 'bet',
    text: pieces.length > 1 ? [text] : phrase`${text} ${offer(progress, aim, false)}`,
    rows: subject ? [subject.number] : [],
    piece: { number, of: number + pieces.length - 1 },
    because: [...byStart, ...byPiece].slice(0, MOST_CHECKED).map((row) => checkRow(voice, row, after)),
    marks: rows.filter((row) => row === subject || explained.includes(row)).flatMap((row) => marksOn(row, after)),
    draft: after,
    ...(pieces.length === 1 && { guess: aim }),
  };
}

/** What a bet is for, once in a game, and the pegs that it starts from. */
function leadIn({ study, request, last, draft, isOwn }: Progress, start: Draft, explained: readonly Row[]): string[] {
  const { rules } = study;
  const isFirstBet = !request.given?.some(({ kind }) => kind === 'bet');
  const own = isOwn ? pegsNotIn(draft, last?.draft ?? []) : [];
  const proved = pegsNotIn(start, draft);
  return [
    ...(isFirstBet ? [frame.introduceBets({ rules, nouns: feedbackNouns(request) })] : []),
    ...(own.length > 0 ? [frame.keepOwn(rules, own)] : []),
    ...(proved.length > 0 ? [frame.startFromKnown(rules, proved)] : []),
    ...(explained.length > 0 ? [frame.alreadyExplains(explained)] : []),
  ];
}

function offer({ study: { rules, allRows }, request }: Progress, guess: Code, isProved: boolean) {
  const canWin = !request.dodging || listCandidates(rules, allRows, 2).length === 1;
  return frame.offerGuess(guess, { isProved, canWin, isLast: guessesLeft(rules, allRows.length) === 1 });
}
