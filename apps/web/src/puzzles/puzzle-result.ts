import { describeAttempt, describeEarnings, type Path, type Standing } from '@codebreaker/referee';
import type { Code } from '@codebreaker/engine';
import { html, nothing, type TemplateResult } from 'lit';
import { codePegs } from '../board/peg.ts';
import { drillLink, lessonLink, levelLink, PUZZLES_LINK } from './address.ts';

/** How a puzzle ended, and what comes next. The answer of one that was given up comes with its proof. */
export function puzzleResult(puzzle: Standing, path: Path, answer: Code | undefined): TemplateResult {
  const isSolved = puzzle.status === 'solved';
  const [link, label] = sequelOf(puzzle, path);
  return html`${answer && html`<div class="guesses answer" data-pegs=${puzzle.rules.pegs}><span class="unseen">The answer:</span>${codePegs(puzzle.rules, answer)}</div>`}
    <div class="stack result">
      <p class="headline">${isSolved ? 'Solved' : 'Given up'}</p>
      <p>You ${describeAttempt(puzzle)}. ${isSolved ? describeEarnings(puzzle, path) : nothing}</p>
      <a class="button primary" href=${link}>${label}</a>
    </div>`;
}

function sequelOf({ drill, daily, level, rules }: Standing, { lessons, next }: Path): [link: string, label: string] {
  const lesson = lessons.find(({ id }) => id === drill);
  if (lesson && !lesson.isLearned) return [drillLink(lesson.id), 'Next drill'];
  if (lesson && next) return [lessonLink(next.id), `Next lesson: ${next.title}`];
  return lesson || daily ? [PUZZLES_LINK, 'More puzzles'] : [levelLink(level, rules), `Another of level ${level}`];
}
