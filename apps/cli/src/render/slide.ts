import type { Slide } from '@codebreaker/referee/drawing/slides';
import { SUPPOSITION_FAILS } from '@codebreaker/referee';
import type { Page } from '../terminal/screen.ts';
import { HOW_TO_ANSWER } from '../words/board.ts';
import { renderCode, renderItems, renderPhrase } from './board.ts';
import { renderSplits } from './split.ts';

/** The words and the picture of a slide, for under a live board that has its drawing. */
export function renderSlide(page: Page, slide: Slide): string[] {
  const { style } = page;
  const { rules, title, text, result, again, question, step, within = [], swaps = [], picture } = slide;
  const sentence = [
    title && style.accent(`${title}.`),
    // Premises that no row shows are said.
    !step?.rows?.length && step?.premises && style.dim(step.premises),
    renderPhrase(page, rules, text) + (result ? `${style.bold(result)}.` : ''),
  ];
  const swapped = swaps.map(
    ({ code, fits, objector }) =>
      `${renderCode(page, rules, code)} ${question ? '' : fits ? style.accent('✓') : style.wrong(objector ? `✗ row ${objector}` : '✗')}`,
  );
  const paragraphs = [
    ...within.map(({ text }) => style.wrong(text)),
    sentence.filter(Boolean).join(' '),
    step?.impossible && within.length > 0 && style.wrong(SUPPOSITION_FAILS),
    again && renderPhrase(page, rules, again),
    question && style.dim(HOW_TO_ANSWER[question.kind]),
  ];
  return [
    ...page.wrap(...paragraphs.filter((paragraph): paragraph is string => Boolean(paragraph))),
    ...renderItems(page, swapped, '  '),
    ...(picture ? renderSplits(page, rules, picture) : []),
  ];
}
