import { parseBoard } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import { describePuzzle, type Path } from '@codebreaker/referee';
import type { TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import { wayToPlay } from '../links/codemakers.ts';
import { puzzleLink } from '../links/puzzle-links.ts';
import { training } from '../services/training.ts';
import '../shell/level-choices.ts';
import '../shell/open-box.ts';
import { html } from '../ui/html.ts';
import { entry, listOf } from '../ui/lists.ts';

const MAX_WAITING = 5;

/** The ways to a puzzle other than Next, Daily and the solver. */
export function puzzlesCard({ own, levels }: Path, isOpen: boolean): TemplateResult {
  return html`<details class="card fold" ?open=${isOpen}>
    <summary>
      <h2>${say('game.way.puzzles')}</h2>
      <span class="muted">${say('train.puzzlesGist')}</span>
    </summary>
    ${until(training.practice.hasDue().then(waitingList), waitingList(false))}
    <section aria-labelledby="levels">
      <h3 id="levels">${say('puzzle.anyLevel')}</h3>
      <p class="muted">${say('train.yourLevel', { level: own.level })}</p>
      <cb-level-choices .rules=${parseBoard('classic')} .levels=${levels}></cb-level-choices>
    </section>
    ${listOf([wayToPlay('riddle'), wayToPlay('sheet')], 'entries')}
    <cb-open-box></cb-open-box>
  </details>`;
}

function waitingList(isPracticeDue: boolean): TemplateResult | undefined {
  const waiting = training.puzzles.waiting().slice(0, MAX_WAITING);
  const entries = waiting.map((one) => entry(puzzleLink(one), say('puzzle.backTo', { puzzle: describePuzzle(one) })));
  if (isPracticeDue) entries.unshift(entry('./?view=practice', say('puzzle.practiceDue')));
  return entries.length > 0 ? listOf(entries, 'entries') : undefined;
}
