import type { Code, Feedback, Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { describeFeedback, pinsOf } from '@codebreaker/engine/feedback';
import type { PuzzleRows } from '@codebreaker/engine/ids/puzzle-id';
import { symbolKind } from '@codebreaker/engine/rules';
import { listLetters } from '@codebreaker/engine/words/board';
import { faceOf, list, say, sentences, textOf, type Sentence } from '@codebreaker/messages';
import type { Step } from '@codebreaker/solver/coach';
import { wordBoard, wordCode } from '../words/riddle.ts';
import { html, peg, pin, type Markup } from './markup.ts';
import type { Opener } from './page.ts';

// What sheets and cards are drawn from. It is all black on white, so a photocopy loses nothing.

export function pegs(rules: Rules, code: Code): Markup {
  const each = code.map((color) => peg(colorOf(rules, color)));
  return html`<span class="code" translate="no" role="img" aria-label="${textOf(wordCode(rules, code))}"
    >${each}</span
  >`;
}

/** A cluster, because key pegs in a line look as if each belonged to a slot. */
function keyPegs(rules: Rules, feedback: Feedback): Markup {
  const each = pinsOf(rules.pegs, feedback).map(pin);
  const across = Math.ceil(rules.pegs / 2);
  return html`<span class="keys" style="--across:${across}" role="img" aria-label="${describeFeedback(feedback)}"
    >${each}</span
  >`;
}

/** Colors are printed as their letters, so each is named. */
export const describeBoard = (puzzle: PuzzleRows): Sentence =>
  sentences(...wordBoard(puzzle, symbolKind(puzzle.rules) === 'color' ? listLetters(puzzle.rules) : undefined));

export const keyToKeyPegs = (): Markup =>
  html`<p>${say('print.key.correct')}</p>
    <p>${say('print.key.misplaced')}</p>`;

/** Where to type an ID, or `ID` itself. */
export const describeOpening = (opener: Opener, id: string): Sentence =>
  say(opener.qrCodeOf ? 'print.open.web' : 'print.open.terminal', { opening: opener.openingOf(id) });

/** A box for each slot, to write the answer in. */
export function answerRow(rules: Rules, answer?: Code): Markup {
  const letterAt = (slot: number) => answer && faceOf(colorOf(rules, answer[slot]!));
  const boxes = Array.from({ length: rules.pegs }, (_, slot) => html`<b class="box">${letterAt(slot)}</b>`);
  return html`<div class="row answer"><small>?</small><span class="code">${boxes}</span></div>`;
}

/** The rows, and under them the answer or room for it. */
export function tray({ rules, clues }: PuzzleRows, answer?: Code): Markup {
  const rows = clues.map(
    (clue, at) =>
      html`<div class="row"><small>${at + 1}</small>${pegs(rules, clue.guess)}${keyPegs(rules, clue)}</div>`,
  );
  return html`<div class="tray">${rows} ${answerRow(rules, answer)}</div>`;
}

/** Every symbol under every slot, to cross out. */
export function notesGrid({ pegs, colors }: Rules): Markup {
  const slots = Array<Markup>(pegs).fill(html`<span>${colors.map((color) => `${faceOf(color)} `)}</span>`);
  return html`<div class="notes" aria-hidden="true">${slots}</div>`;
}

/** A brief proof names the steps that each builds on, instead of saying again what they found. */
export function proof(steps: readonly Step[], isBrief = false): Markup {
  const each = steps.map(({ label, premises, text, uses = [], steps, closing }) => {
    const from = uses.length > 0 && say('proof.from', { steps: list('and', uses) });
    const words = isBrief ? sentences(text, from) : sentences(premises, text);
    const supposed =
      steps &&
      html`<div class="supposed">${proof(steps, isBrief)}</div>
        <p>${closing}</p>`;
    return html`<p><b>${label}.</b> ${words}</p>
      ${supposed}`;
  });
  return html`${each}`;
}

/** A reader needs this many light squares on every side. */
const QUIET_ZONE = 4;

export function qrCode(id: string, opener: Opener | undefined): Markup | undefined {
  if (!opener?.qrCodeOf) return undefined;
  const link = opener.openingOf(id);
  const modules = opener.qrCodeOf(link);
  const runs = modules.flatMap((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      ({ 0: run, index }) => `M${index + QUIET_ZONE} ${y + QUIET_ZONE}h${run.length}v1h-${run.length}z`,
    ),
  );
  const size = modules.length + 2 * QUIET_ZONE;
  return html`<a class="qr" style="--modules:${size}" href="${link}" target="_blank" aria-label="${say('print.playIt')}"
    ><svg viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges"><path d="${runs}" /></svg
  ></a>`;
}
