import { say, type Maybe, type Sentence } from '@codebreaker/messages';
import type { Session } from '@codebreaker/referee';
import type { Drawing } from '@codebreaker/referee/drawing/marks';
import { slidesOfProof, slidesOfRemarks } from '@codebreaker/referee/drawing/slides';
import type { Step } from '@codebreaker/solver/coach';
import type { Remark } from '@codebreaker/solver/courses';
import { renderBoard } from '../render/board.ts';
import { renderDraft, renderHint, renderSteps, type Position } from '../render/proof.ts';
import { renderSlide } from '../render/slide.ts';
import { renderSplits } from '../render/split.ts';
import type { Page, Passage } from '../terminal/screen.ts';
import type { Board, Message } from './board.ts';

// What the coach says, as slides for a live board and as lines for a printed one.

type Hinted = Pick<Session<unknown, unknown>, 'rows' | 'hints' | 'coaching'>;

/** Tells the latest hint on this row, if any. Pegs that it proves join the `draft`. */
export async function showHint(board: Board, { rows, hints, coaching }: Hinted, draft = board.draft): Promise<void> {
  const hint = hints.at(-1);
  if (hint?.row !== rows.clues.length) return;
  const lines: Passage = (page) => [
    ...page.wrap(...renderHint(page, rows, hint)),
    ...renderPicture(page, rows, hint.splits),
  ];
  // The board goes through a supposition by itself.
  while (coaching.turn());
  const { slide, aside, picked } = coaching;
  const last = slide ? [{ ...slide, draft: aside ? draft : draft && coaching.fill(draft) }] : [];
  await board.tell({
    slides: aside ? last : [...coaching.slides.slice(0, -1), ...last],
    words: aside && ((page) => renderSlide(page, aside)),
    doubted: hint.notes,
    next: slide && hint.kind !== 'done' ? coaching.next : undefined,
    lines: picked === undefined ? lines : (page) => renderSlide(page, slide!),
  });
}

export function tellProof(position: Position, steps: readonly Step[], outcome: Sentence): Message {
  const lines: Passage = (page) => page.wrap(...renderSteps(page, steps, position));
  return { slides: slidesOfProof(position, { steps, outcome }), isProof: true, lines };
}

/** In lines, a row that is spoken of is printed again, as it may have scrolled away. */
export function tellSlides(position: Position, remarks: readonly Remark[]): Message {
  const { rules, clues } = position;
  const lines: Passage = (page) =>
    remarks.flatMap(({ title, text, rows = [], picture, draft }) => [
      ...page.wrap('', say('common.titled', { title, text })),
      ...rows.flatMap((row) => renderBoard(page, rules, clues)[row] ?? []),
      ...renderPicture(page, position, picture),
      ...(draft?.includes(null) ? [renderDraft(page.style, rules, draft)] : []),
    ]);
  return { slides: slidesOfRemarks(position, remarks), lines };
}

/** Words that are the same both ways, apart from `unseen`, which stands in for the drawing. */
export function tellWords(words: Maybe[], unseen: Maybe[], drawing?: Drawing): Message {
  return { slides: [], words: (page) => page.wrap(...words), drawing, lines: (page) => page.wrap(...words, ...unseen) };
}

const renderPicture = (page: Page, { rules }: Position, picture: Remark['picture']) =>
  picture ? renderSplits(page, rules, picture) : [];
