import { formatClue } from '@codebreaker/engine';
import { describeAnswer, type Answer, type Exercise } from '@codebreaker/referee';
import { pictureOfRetry } from '@codebreaker/solver/words/splits';
import { css, html, nothing, type TemplateResult } from 'lit';
import { phrase } from '../board/peg.ts';
import { splitPicture, splitStyles } from '../coach/split-picture.ts';
import { linkTo } from '../links/links.ts';
import { guideLink } from '../ui/guide-link.ts';

/** What a guess cost, its lesson, and how it splits the codes. */
export function answerReport({ rules, clues }: Exercise, answer: Answer): TemplateResult {
  const { lead, title, text, fate } = describeAnswer(answer);
  const picture = pictureOfRetry(answer.retry, answer.wasShown);
  const { habit, passes, remaining } = answer.retry;
  const rows = clues.map((clue) => formatClue(rules, clue)).join(' ');
  return html`<div class="lesson" id="lesson">
      <p class="lead ${passes && !answer.wasShown ? 'passed' : ''}">${lead}</p>
      <h2>${title}</h2>
      <p>${phrase(rules, text)}</p>
      <p class="links">
        ${remaining === 1 ? html`<a href=${linkTo({ view: 'solver', board: rules.key, rows })}>See the proof</a>` : nothing}
        ${habit ? guideLink(habit, 'More on this in the guide') : nothing}
      </p>
    </div>
    ${picture ? html`<div class="inset">${splitPicture(rules, picture)}</div>` : nothing}
    ${fate ? html`<p>${fate}</p>` : nothing}`;
}

export const answerStyles = css`
  ${splitStyles}
  .lesson {
    display: grid;
    gap: 4px;
    line-height: 1.6;
  }
  .lead {
    color: var(--slip);
    font-size: 0.875rem;
    font-weight: 700;
  }
  .lead.passed {
    color: var(--best);
  }
  .lesson .code {
    gap: 1px;
    margin-inline: 2px;
    --peg: 20px;
  }
  .links {
    display: flex;
    flex-wrap: wrap;
    column-gap: 20px;
    margin-block: -6px;
    color: var(--muted);
    font-size: 0.875rem;
  }
  .links a {
    align-content: center;
    min-height: var(--target);
  }
`;
