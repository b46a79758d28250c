import { describePeg, explainPegs } from '@codebreaker/engine/explain-pegs';
import { list, say, type Sentence } from '@codebreaker/messages';
import { canTryAgain, type Played } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver/coach';
import { lessonForHabit } from '@codebreaker/solver/courses';
import { describeRow } from '@codebreaker/solver/words';
import { css, type TemplateResult } from 'lit';
import { pairing, pairingStyles } from '../board/pairing.ts';
import { retryLink } from '../links/review-links.ts';
import { guideLink } from '../links/guide-link.ts';
import { lessonLink } from '../links/train-links.ts';
import { html } from '../ui/html.ts';
import { listOf } from '../ui/lists.ts';
import { splitPicture, splitStyles } from './split-picture.ts';

export const retryButton = (played: Played, row: number): TemplateResult =>
  html`<button class="bare retry" @click=${() => location.assign(retryLink(played, row))}>
    ${say('review.retry', { row })}
  </button>`;

/** All that a review says of one row, counted from 1. Where it can be tried again, the answer waits to be asked for. */
export function rowDetails(played: Played, review: Review, number: number): TemplateResult {
  const { rules } = played;
  const { lesson, verdict, hinted } = review.rows[number - 1]!;
  const { cost, luck, shrink, notes, picture } = describeRow(rules, review, number - 1);
  const answer = html`${notes.map((note) => html`<p>${note}</p>`)} ${picture && splitPicture(rules, picture)}`;
  return html`<section class="inset stack details" tabindex="-1" aria-label=${say('common.row', { row: number })}>
    <h3>
      ${say('common.label', { label: say('common.row', { row: number }) })}
      <span class=${verdict}>${say(`review.sign.${verdict}`)}</span>
    </h3>
    <p class="muted">${list('dots', [shrink, cost, luck, hinted && say('review.hinted')])}</p>
    ${lesson && html`<h4>${lesson.habit === 'other' ? lesson.title : guideLink(lesson.habit, lesson.title)}</h4>`}
    ${canTryAgain(played, review, number) ? [retryButton(played, number), fold(say('review.showBetter'), answer)] : answer}
    ${fold(say('review.whyKeyPegs'), whyTheseKeyPegs(played, number))} ${lesson && cureLink(lesson.habit)}
  </section>`;
}

const fold = (title: Sentence, content: TemplateResult) =>
  html`<details>
    <summary>${title}</summary>
    <div class="stack">${content}</div>
  </details>`;

function whyTheseKeyPegs({ rules, secret, guesses }: Played, number: number) {
  const guess = guesses[number - 1]!;
  const reasons = explainPegs(secret, guess).map((peg) => describePeg(rules, peg));
  return html`${pairing(rules, secret, guess)} ${listOf(reasons, 'bulleted')}`;
}

/** A link to the lesson that cures a habit, if there is one. */
function cureLink(habit: string): TemplateResult | undefined {
  const lesson = lessonForHabit(habit);
  return lesson && html`<a href=${lessonLink(lesson.id)}>${say('review.takeLesson', { title: lesson.title })}</a>`;
}

export const rowDetailStyles = css`
  ${splitStyles}
  ${pairingStyles}
  .details {
    gap: 4px;
    font-size: 0.875rem;
    line-height: 1.6;
  }
  .details .code {
    gap: 1px;
    margin-inline: 2px;
    --peg: 20px;
  }
  button.retry {
    justify-self: start;
    text-decoration: underline;
  }
`;
