import { parseBoard, parseCode, score, type Clue, type Phrase } from '@codebreaker/engine';
import { parsePeg } from '@codebreaker/engine/notation/code';
import type { Drawing } from '@codebreaker/referee/drawing/marks';
import { marksOn } from '@codebreaker/solver/bets/draft';
import type { Mark } from '@codebreaker/solver/deduction/marks';
import { html, type TemplateResult } from 'lit';
import { reviewLink } from '../links/review-links.ts';
import { guessTable } from '../board/guess-table.ts';
import { codePegs, keyPegs, phrase } from '../board/peg.ts';
import { markedPegs } from '../board/row-marks.ts';
import { article } from './article.ts';
import type { Example } from './examples.ts';

const rules = parseBoard('classic');

function figure({ title, secret, rows, isOpen }: Example, footer?: TemplateResult): TemplateResult {
  const code = parseCode(rules, secret);
  const clues = rows.map(({ guess }) => parseCode(rules, guess)).map((guess) => ({ guess, ...score(code, guess) }));
  const marks = isOpen ? clues.flatMap((clue, at) => marksOn({ ...clue, number: at + 1 }, code)) : [];
  return html`<figure>
    ${guessTable(rules, clues, { name: title, marks, notes: rows.map(({ note }) => note) })}${footer}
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

function glimpse(clues: readonly Clue[], moral: Phrase, drawing: Drawing = {}): TemplateResult {
  return html`<div class="glimpse">
    <ol>
      ${clues.map((clue, at) => html`<li>${markedPegs(rules, clue, at + 1, drawing)}${keyPegs(rules, clue)}</li>`)}
    </ol>
    <p>${phrase(rules, moral)}</p>
  </div>`;
}

const MEANINGS: readonly { is: Mark['is']; correct: number; meaning: string }[] = [
  { is: 'out', correct: 0, meaning: 'Its color is not in the code.' },
  { is: 'not-here', correct: 0, meaning: 'It is not in the right slot.' },
  { is: 'correct', correct: 1, meaning: 'It earns a black key peg.' },
  { is: 'earns', correct: 0, meaning: 'It earns a white key peg.' },
  { is: 'earns', correct: 1, meaning: 'It earns a key peg, which may be black or white.' },
  { is: 'look', correct: 0, meaning: 'The step counts it, or compares it.' },
];

function legend(): TemplateResult {
  const entries = MEANINGS.map(({ is, correct, meaning }) => {
    const sample = markedPegs(rules, { guess: [0], correct, misplaced: 1 }, 1, { marks: [{ row: 1, slot: 1, is }] });
    return html`<li><span aria-hidden="true">${sample}</span>${meaning}</li>`;
  });
  return html`<ul class="legend">
    ${entries}
  </ul>`;
}

/** The guide, with every key peg scored by the engine. */
export const guide = article({
  table: (example) => figure(example),
  game,
  glimpse,
  legend,
  code: (letters) =>
    codePegs(
      rules,
      [...letters].map((letter) => parsePeg(rules, letter)!),
    ),
});
