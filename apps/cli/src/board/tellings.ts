import { formatPhrase, type Phrase, type Rules } from '@codebreaker/engine';
import { placedBy, ruledOutBy } from '@codebreaker/referee/drawing/claims';
import { drawingAt, framesOf, type Frame } from '@codebreaker/referee/drawing/frames';
import type { Hint, Step } from '@codebreaker/solver';
import type { Draft } from '@codebreaker/solver/bets/draft';
import type { Remark } from '@codebreaker/solver/coach/course/lesson';
import { nameBet } from '@codebreaker/solver/words/bets/label';
import { renderBoard, renderCode, renderPhrase } from '../render/board.ts';
import type { Position } from '../render/marks.ts';
import { inPegs, renderDraft, renderHint, renderSteps } from '../render/proof.ts';
import { renderSplits } from '../render/split.ts';
import type { Page, Passage } from '../terminal/screen.ts';
import { yourPegs } from '../words/live.ts';
import type { Stop, Telling } from './board.ts';

// What the coach says, each as stops for a live board and as lines for a printed one.

const titled = (page: Page, title: string, text: string) => `${page.style.accent(`${title}.`)} ${text}`;

const drawDraft = (page: Page, rules: Rules, draft: Draft) =>
  draft.map((peg) => (peg === null ? ' · ' : renderCode(page, rules, [peg]))).join('');

function stopAt(rules: Rules, frame: Frame): Stop {
  const { step, opens, within, known } = frame;
  const words: Passage = (page) => {
    const { style } = page;
    // Premises that no row shows are said.
    const premises = step.premises && !step.rows?.length ? `${style.dim(step.premises)} ` : '';
    return page.wrap(
      ...within.map(({ text }) => style.wrong(text)),
      opens ? style.wrong(step.text) : titled(page, step.title, premises + inPegs(page, rules, step)),
      ...(step.impossible && within.length > 0 ? [style.wrong('The supposition fails.')] : []),
    );
  };
  return { words, drawing: drawingAt(frame), known: ruledOutBy(rules, known) };
}

/** The last of `hints`, which are all that have been given on this sheet. `own` is the pegs that the player asked about. */
export function tellHint(position: Position, hints: readonly Hint[], own?: Draft): Telling {
  const { rules } = position;
  const hint = hints.at(-1)!;
  const { kind, text, step, piece, rows, marks, because = [], splits, draft, guess } = hint;
  const told = hints.slice(0, -1).flatMap((earlier) => earlier.told ?? []);
  const picture = (page: Page) => (splits ? renderSplits(page, rules, splits) : []);
  const isAnswer = kind === 'count' || kind === 'guess';
  const lead = (page: Page, said: string) => (isAnswer ? said : titled(page, piece ? nameBet(piece) : 'Hint', said));
  const words: Passage = (page) => [
    ...page.wrap(
      ...(kind === 'misfit' && own ? [yourPegs(drawDraft(page, rules, own))] : []),
      lead(page, renderPhrase(page, rules, text)),
      ...because.map((line) => `- ${page.style.dim(line)}`),
    ),
    ...picture(page),
  ];
  const stops: Stop[] = step
    ? framesOf([step], told).map((frame) => stopAt(rules, frame))
    : [
        {
          words,
          drawing: { marked: rows, marks },
          known: ruledOutBy(rules, told),
          doubted: hint.notes,
          isBet: ['bet', 'whole', 'done'].includes(kind),
        },
      ];
  const placed = placedBy(
    rules,
    hints.flatMap((one) => (one.row === hint.row && one.told) || []),
  );
  const isLast = Boolean(guess) || kind === 'done' || isAnswer;
  return {
    stops: stops.with(-1, { ...stops.at(-1)!, draft, placed, goesOn: isLast ? undefined : 'hint' }),
    lines: (page) => [...page.wrap(...renderHint(page, position, hint)), ...picture(page)],
  };
}

/** The hints that a player had on this row before they left. A live board just shows where they had got to. */
export function recallHints(position: Position, hints: readonly Hint[]): Telling | undefined {
  const tellings = hints.flatMap(({ row }, at) =>
    row === position.clues.length ? tellHint(position, hints.slice(0, at + 1)) : [],
  );
  const stop = tellings.at(-1)?.stops.at(-1);
  return stop && { stops: [stop], lines: (page) => tellings.flatMap(({ lines }) => lines(page)) };
}

export function tellProof(position: Position, steps: readonly Step[], outcome: Phrase): Telling {
  const { rules } = position;
  const frames = framesOf(steps);
  const stops = frames.map((frame) => ({
    ...stopAt(rules, frame),
    draft: placedBy(rules, frame.known),
    isProof: true,
  }));
  const words: Passage = (page) => page.wrap(renderPhrase(page, rules, outcome));
  return {
    stops: [...stops, { words, draft: stops.at(-1)?.draft, isProof: true }],
    lines: (page) => page.wrap(...renderSteps(page, steps, position)),
  };
}

/** In lines, a row that is spoken of is printed again, as it may have scrolled away. */
export function tellSlides({ rules, clues }: Position, remarks: readonly Remark[]): Telling {
  const pictured = (page: Page, { picture }: Remark) => (picture ? renderSplits(page, rules, picture) : []);
  return {
    stops: remarks.map((remark) => ({
      words: (page) => [
        ...page.wrap(titled(page, remark.title, renderPhrase(page, rules, remark.text))),
        ...pictured(page, remark),
      ],
      drawing: { marked: remark.rows, tried: remark.tried },
      draft: remark.draft,
    })),
    lines: (page) =>
      remarks.flatMap((remark) => [
        ...page.wrap('', `${page.style.bold(`${remark.title}.`)} ${formatPhrase(rules, remark.text)}`),
        ...(remark.rows ?? []).flatMap((row) => renderBoard(page, rules, clues)[row] ?? []),
        ...pictured(page, remark),
        ...(remark.draft?.includes(null) ? [renderDraft(page.style, rules, remark.draft)] : []),
      ]),
  };
}

/** Words that are the same both ways, apart from `unseen`, which stands in for the drawing. */
export function tellWords(words: Passage, drawing?: Stop['drawing'], unseen?: Passage): Telling {
  return { stops: [{ words, drawing }], lines: (page) => [...words(page), ...(unseen?.(page) ?? [])] };
}
