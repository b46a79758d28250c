import { formatClue, groupDigits, type Rules } from '@codebreaker/engine';
import { describeAnswer, type Answer, type Drill } from '@codebreaker/referee';
import { css, html, nothing, type TemplateResult } from 'lit';
import { codePegs, keyPegs, phrase } from '../board/peg.ts';
import { linkTo } from '../shell/links.ts';
import { guideLink } from '../ui/guide-link.ts';

type Picture = NonNullable<ReturnType<typeof describeAnswer>['picture']>;

/** What a guess cost, its lesson, and how it splits the codes. */
export function answerReport({ rules, clues }: Drill, answer: Answer): TemplateResult {
  const { lead, title, text, picture, fate } = describeAnswer(answer, 'key pegs');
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
    ${picture ? splitPicture(rules, picture) : nothing} ${fate ? html`<p>${fate}</p>` : nothing}`;
}

function splitPicture(rules: Rules, { caption, largest, splits }: Picture): TemplateResult {
  const charts = splits.map(
    ({ label, guess, parts, rest }) =>
      html`<div class="split">
        <h3>${label} ${codePegs(rules, guess)}</h3>
        <ul>
          ${parts.map(
            (part) =>
              html`<li>
                ${keyPegs(rules, part)}
                <span class="bar"
                  ><i style="--share:${part.size / largest}"></i
                  >${part.correct === rules.pegs ? 'wins' : groupDigits(part.size)}</span
                >
              </li>`,
          )}
        </ul>
        ${rest ? html`<p class="muted">${rest}</p>` : nothing}
      </div>`,
  );
  const figureWidth = Math.max('wins'.length, groupDigits(largest).length);
  return html`<figure class="inset stack" style="--pegs:${rules.pegs};--figure:${figureWidth}ch">
    <div class="splits">${charts}</div>
    <figcaption class="muted">${caption}</figcaption>
  </figure>`;
}

export const answerStyles = css`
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
  figure {
    margin: 0;
  }
  .splits {
    display: flex;
    flex-wrap: wrap;
    gap: 12px;
  }
  /* The charts are equally wide, so that their bars can be compared. */
  .split {
    display: grid;
    flex: 1 1 max(7rem, var(--pegs) * 21px);
    align-content: start;
    gap: 6px;
    min-width: 0;
  }
  .split h3 {
    display: grid;
    font-size: 0.875rem;
    --peg: 19px;
  }
  .split ul {
    display: grid;
    gap: 3px;
    font-size: 0.8125rem;
    list-style: none;
  }
  .split li,
  .bar {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .split .keys {
    zoom: 0.55;
  }
  .bar {
    flex: 1;
    white-space: nowrap;
  }
  .bar i {
    flex: none;
    width: max(2px, var(--share) * (100% - var(--figure) - 5px));
    height: 14px;
    border-radius: 3px;
    background: var(--bar);
    forced-color-adjust: none;
  }
`;
