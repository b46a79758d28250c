import type { Rules } from '@codebreaker/engine';
import { html, type TemplateResult } from 'lit';
import { linkTo } from './links.ts';

/** The other ways to play, folded away. `more` goes below their links, which need `linkStyles`. */
export function waysToPlay(
  current: 'plain' | 'match' | 'dodger',
  { key: board }: Rules,
  more?: unknown,
): TemplateResult {
  const all = {
    plain: [linkTo({ board }), 'The plain game', 'Break a random code.'],
    match: [linkTo({ view: 'match', board }), 'A match', 'Take turns with a friend, or with the computer.'],
    dodger: [linkTo({ view: 'dodger', board }), 'The dodger', 'It changes its code for as long as it can.'],
    puzzles: ['./?view=puzzles', 'Puzzles', 'A few rows, and only one code that fits.'],
    riddle: ['./?view=make', 'A riddle for my answer', 'For a padlock or a treasure hunt.'],
    sheet: ['./?view=make&sheet', 'A sheet to print', 'Puzzles on paper, with their key.'],
  };
  const ways = Object.entries(all)
    .filter(([way]) => way !== current)
    .map(
      ([, [link, name, gist]]) =>
        html`<li>
          <a class="entry" href=${link!}
            ><span>${name} <small>${gist}</small></span></a
          >
        </li>`,
    );
  return html`<details class="fold">
    <summary>Other ways to play</summary>
    <div class="stack">
      <ul class="entries">
        ${ways}
      </ul>
      ${more}
    </div>
  </details>`;
}
