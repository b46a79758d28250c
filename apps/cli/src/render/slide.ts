import { list, say, sentences } from '@codebreaker/messages';
import { askToChange, type Slide } from '@codebreaker/referee/drawing/slides';
import type { Page } from '../terminal/screen.ts';
import { renderCode, renderItems } from './board.ts';
import { renderSplits } from './split.ts';

/** The words and the picture of a slide, for under a live board that has its drawing. */
export function renderSlide(page: Page, slide: Slide): string[] {
  const { style } = page;
  const { rules, title, text, again, question, step, within = [], swaps = [], picture } = slide;
  const sentence = sentences(
    title && style.accent(say('common.stop', { words: title })),
    // Premises that no row shows are said.
    !step?.rows?.length && step?.premises && style.dim(step.premises),
    text,
  );
  const swapped = swaps.map(
    ({ code, fits, objector }) =>
      `${renderCode(page, rules, code)} ${question ? '' : fits ? style.accent('✓') : style.wrong(sentences('✗', objector !== undefined && say('common.rows', { rows: list('and', [objector]) })))}`,
  );
  const paragraphs = [
    ...within.map(({ text }) => style.wrong(text)),
    style.words(sentence) || undefined,
    again ?? askToChange(slide),
    question && style.dim(say('terminal.howToAnswer', { kind: question.kind })),
  ];
  return [
    ...page.wrap(...paragraphs),
    ...renderItems(page, swapped, '  '),
    ...(picture ? renderSplits(page, rules, picture) : []),
  ];
}
