import { score } from '@codebreaker/engine';
import { explainPegs } from '@codebreaker/engine/explain-pegs';
import { canTryAgain, type Played } from '@codebreaker/referee';
import type { Review } from '@codebreaker/solver';
import { marksOn } from '@codebreaker/solver/bets/draft';
import { describeRow } from '@codebreaker/solver/words/commentary';
import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { codePegs, phrase } from '../board/peg.ts';
import { markedPegs } from '../board/row-marks.ts';
import { retryLink } from '../links/review-links.ts';
import { guideLink } from '../ui/guide-link.ts';
import { cureLink } from './cure-link.ts';
import { splitPicture, splitStyles } from './split-picture.ts';

/** From the middle of one peg to the middle of the next, in the pairing diagram. */
const PITCH = 30;

export const retryButton = (played: Played, row: number): TemplateResult =>
  html`<button class="retry" @click=${() => location.assign(retryLink(played, row))}>Try row ${row} again</button>`;

/** All that a review says of one row, counted from 1. Where it can be tried again, the answer waits to be asked for. */
export function rowDetails(played: Played, review: Review, number: number): TemplateResult {
  const { rules } = played;
  const { lesson, verdict, hinted } = review.rows[number - 1]!;
  const { cost, luck, shrink, notes, picture } = describeRow(review, number - 1);
  const answer = html`${notes.map((note) => html`<p>${phrase(rules, note)}</p>`)}
  ${picture && splitPicture(rules, picture)}`;
  return html`<section class="inset stack details" tabindex="-1" aria-label="Row ${number}">
    <h3>Row ${number}: <span class=${verdict}>${verdict}</span>${hinted ? ', after a hint' : ''}</h3>
    <p class="muted">${[shrink, cost, luck].filter(Boolean).join(' · ')}</p>
    ${lesson && html`<h4>${lesson.habit === 'other' ? lesson.title : guideLink(lesson.habit, lesson.title)}</h4>`}
    ${canTryAgain(played, review, number) ? [retryButton(played, number), fold('Show a better guess', answer)] : answer}
    ${fold('Why these key pegs?', pairing(played, number))} ${lesson && cureLink(lesson.habit)}
  </section>`;
}

const fold = (title: string, content: TemplateResult) =>
  html`<details>
    <summary>${title}</summary>
    <div class="stack">${content}</div>
  </details>`;

function pairing({ rules, secret, guesses }: Played, number: number) {
  const guess = guesses[number - 1]!;
  const explanations = explainPegs(rules, secret, guess);
  const row = { number, guess, ...score(secret, guess) };
  const middle = (slot: number) => slot * PITCH + 13;
  const lines = explanations.map(({ match }, slot) =>
    match === undefined
      ? nothing
      : svg`<line class=${match === slot ? '' : 'misplaced'} x1=${middle(slot)} y1="2" x2=${middle(match)} y2="34" />`,
  );
  return html`<div class="pairing">
      <p>${markedPegs(rules, row, number, { marks: marksOn(row, secret) })}Guess</p>
      <svg aria-hidden="true" width=${rules.pegs * PITCH} height="36">${lines}</svg>
      <p>${codePegs(rules, secret)}Code</p>
    </div>
    <ul>
      ${explanations.map(({ text }) => html`<li>${text}</li>`)}
    </ul>`;
}

export const rowDetailStyles = css`
  ${splitStyles}
  .details {
    gap: 4px;
    font-size: 0.875rem;
    line-height: 1.6;
  }
  .details h4 {
    margin: 0;
  }
  .details .code {
    gap: 1px;
    margin-inline: 2px;
    --peg: 20px;
  }
  .details .pairing .code {
    gap: 4px;
    margin-inline: 0 8px;
    --peg: 26px;
  }
  .pairing svg {
    display: block;
    stroke: currentColor;
    stroke-width: 2;
  }
  .pairing .misplaced {
    stroke-dasharray: 3 3;
  }
  .pairing + ul {
    padding-left: 18px;
  }
  button.retry {
    justify-self: start;
    border: 0;
    padding: 0;
    background: none;
    font-weight: 400;
    text-decoration: underline;
  }
`;
