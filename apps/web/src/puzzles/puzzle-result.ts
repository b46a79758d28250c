import { say } from '@codebreaker/messages';
import { describeAttempt, describeEarnings, type Path, type PuzzleState } from '@codebreaker/referee';
import type { Code } from '@codebreaker/engine';
import { nothing, type TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { codePegs } from '../ui/peg.ts';
import { levelLink, PUZZLES_LINK } from '../links/puzzle-links.ts';
import '../shell/next-link.ts';

/** How a puzzle ended, and what comes next. The answer of one that was given up comes with its proof. */
export function puzzleResult(puzzle: PuzzleState, path: Path, answer: Code | undefined): TemplateResult {
  const isSolved = puzzle.status === 'solved';
  const { daily, level, rules } = puzzle;
  const link = daily ? PUZZLES_LINK : levelLink(level, rules);
  const label = daily ? say('puzzle.more') : say('puzzle.anotherOfLevel', { level });
  return html`${answer && html`<div class="guesses answer" style="--across:${puzzle.rules.pegs}"><span class="unseen">${say('puzzle.theAnswer')}</span>${codePegs(puzzle.rules, answer)}</div>`}
    <div class="stack result">
      ${isSolved ? html`<p class="headline">${say('review.congratulations')}</p>` : nothing}
      <p>${describeAttempt(puzzle)} ${isSolved ? describeEarnings(puzzle, path) : nothing}</p>
      <cb-next></cb-next>
      ${puzzle.drill ? nothing : html`<a class="button" href=${link}>${label}</a>`}
    </div>`;
}
