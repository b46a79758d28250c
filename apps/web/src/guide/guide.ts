import { parseBoard, parseCode, parsePeg, score, type Clue, type Phrase } from '@codebreaker/engine';
import { html, type TemplateResult } from 'lit';
import { reviewLink } from '../review/address.ts';
import { guessTable } from '../board/guess-table.ts';
import { codePegs, keyPegs, phrase } from '../board/peg.ts';
import { article } from './article.ts';
import type { Example } from './examples.ts';

const rules = parseBoard('classic');

function figure({ title, secret, rows }: Example, footer?: TemplateResult): TemplateResult {
  const code = parseCode(rules, secret);
  const clues = rows.map(({ guess }) => parseCode(rules, guess)).map((guess) => ({ guess, ...score(code, guess) }));
  return html`<figure>
    ${guessTable(rules, clues, { name: title, notes: rows.map(({ note }) => note) })}${footer}
  </figure>`;
}

function game(example: Example): TemplateResult {
  const secret = parseCode(rules, example.secret);
  const link = reviewLink({ rules, secret, guesses: example.rows.map(({ guess }) => parseCode(rules, guess)) });
  return figure(
    example,
    html`<figcaption>
      <span>The secret was ${codePegs(rules, secret)}</span>
      <a href=${link}>Open this game in the review</a>
    </figcaption>`,
  );
}

function glimpse(clues: readonly Clue[], moral: Phrase): TemplateResult {
  return html`<div class="glimpse">
    <ol>
      ${clues.map((clue) => html`<li>${codePegs(rules, clue.guess)}${keyPegs(rules, clue)}</li>`)}
    </ol>
    <p>${phrase(rules, moral)}</p>
  </div>`;
}

/** The guide, with every key peg scored by the engine. */
export const guide = article({
  table: (example) => figure(example),
  game,
  glimpse,
  code: (letters) =>
    codePegs(
      rules,
      [...letters].map((letter) => parsePeg(rules, letter)!),
    ),
});
