import { parseBoard, parseCode } from '@codebreaker/engine';
import { cluesOf } from '@codebreaker/engine/feedback';
import { pegsOf } from '@codebreaker/engine/code';
import { parsePeg } from '@codebreaker/engine/notation/code';
import { say, sentences, type Pegs } from '@codebreaker/messages';
import type { Mark } from '@codebreaker/solver/bets';
import { countCandidates } from '@codebreaker/solver/coach';
import type { TemplateResult } from 'lit';
import { guessTable } from '../board/guess-table.ts';
import { pairing } from '../board/pairing.ts';
import { html } from '../ui/html.ts';
import { codePegs } from '../ui/peg.ts';
import { markedPegs } from '../board/row-marks.ts';
import { reviewLink } from '../links/review-links.ts';
import type { SampleGame } from './examples.ts';

// The guide's pictures. Codes are given as letters, and every key peg is scored by the engine.

const rules = parseBoard('classic');

/** Pegs within a sentence. */
export function pegs(letters: string): Pegs {
  const code = [...letters].map((letter) => parsePeg(rules, letter)!);
  return pegsOf(rules, code);
}

export function scored(secret: string, guess: string): TemplateResult {
  return pairing(rules, parseCode(rules, secret), parseCode(rules, guess));
}

export function sampleGame({ id, title, secret: letters, rows }: SampleGame): TemplateResult {
  const secret = parseCode(rules, letters);
  const guesses = rows.map(({ guess }) => parseCode(rules, guess));
  const clues = cluesOf(secret, guesses);
  const notes = rows.map(({ note }, at) => {
    const left = countCandidates(rules, clues.slice(0, at + 1));
    return sentences(note, at < rows.length - 1 && say('guide.left', { left }));
  });
  return html`<h3 id=${id}>${title}</h3>
    <figure>
      ${guessTable(rules, clues, { name: title, notes })}
      <figcaption>
        <span>${say('review.codeWas')} ${codePegs(rules, secret)}</span>
        <a href=${reviewLink({ rules, secret, guesses })}>${say('guide.review')}</a>
      </figcaption>
    </figure>`;
}

/** One peg with a mark, in a row that has so many black key pegs. */
export function markedPeg(is: Mark['is'], correct = 0): TemplateResult {
  const peg = markedPegs(rules, { guess: [0], correct, misplaced: 1 }, 1, { marks: [{ row: 1, slot: 1, is }] });
  return html`<span aria-hidden="true">${peg}</span>`;
}
