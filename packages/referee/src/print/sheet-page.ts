import {
  describeExample,
  describeLesson,
  describeOpenings,
  describeSheet,
  describeSymbols,
  SHEET_WORDS,
  sheetRules,
} from '../words/sheet.ts';
import { html, type Markup } from './markup.ts';
import { page, type Opener, type PageOptions } from './page.ts';
import { notesGrid, pegs, proof, qrCode, tray } from './pieces.ts';
import type { PrintedPuzzle, Sheet } from './sheet.ts';

/** The rules, a worked example and the puzzles, and then the key on pages of its own. */
export function sheetPage(sheet: Sheet, { title = SHEET_WORDS.title, opener }: PageOptions = {}): string {
  const cards = sheet.puzzles.map((puzzle, at) => card(puzzle, at + 1, opener));
  // Every browser can keep a block on one page, but not all can do so for a row of a grid.
  const pairs = cards.flatMap((one, at) => (at % 2 ? [] : html`<div class="pair">${one}${cards[at + 1]}</div>`));
  return page(
    title,
    sheet.rules.pegs,
    html`<header>
        <h1 dir="auto">${title}</h1>
        <p class="name">${SHEET_WORDS.name}</p>
      </header>
      ${introduction(sheet, opener)} ${pairs} ${key(sheet, title)}`,
  );
}

function introduction({ rules, lesson, example }: Sheet, opener?: Opener): Markup {
  const { aim, correct, misplaced, counting } = sheetRules(rules);
  return html`<section class="rules">
      <h2>${SHEET_WORDS.rules}</h2>
      <p>${aim} ${describeSymbols(rules)}</p>
      <p><i class="pin R"></i> ${correct}</p>
      <p><i class="pin W"></i> ${misplaced}</p>
      <p>${counting}</p>
      ${opener && html`<p class="opening">${describeOpenings(opener)}</p>`}
      ${lesson && html`<p><b>${lesson.title}.</b> ${describeLesson(rules, lesson.id)}</p>`}
    </section>
    <section class="example">
      <div>
        <h2>${SHEET_WORDS.example}</h2>
        ${tray(example, example.answer)}
      </div>
      <div class="proof">
        ${example.rules.pegs < rules.pegs && html`<p>${SHEET_WORDS.fewerPegs(example.rules.pegs)}</p>`}
        ${proof(example.proof!)}
        <p><b>${describeExample(example)}</b></p>
      </div>
    </section>`;
}

function card(puzzle: PrintedPuzzle, number: number, opener?: Opener): Markup {
  return html`<article class="puzzle">
    <div class="work">
      <h2>${SHEET_WORDS.puzzle(number)} <small>${SHEET_WORDS.level(puzzle.level)}</small></h2>
      ${tray(puzzle)}
    </div>
    <div class="side">${notesGrid(puzzle.rules)}${qrCode(puzzle.id, opener)}</div>
    <p class="id">${puzzle.id}</p>
  </article>`;
}

function key(sheet: Sheet, title: string): Markup {
  const { rules, puzzles } = sheet;
  const answers = puzzles.map(
    ({ answer }, at) => html`<div class="row"><b class="number">${at + 1}</b>${pegs(rules, answer)}</div>`,
  );
  // Neither Safari nor Firefox obeys `break-after: avoid`, so a heading shares a block with its first step.
  const proofs = puzzles.flatMap(({ answer, proof: steps }, at) =>
    steps
      ? html`<div class="proof">
          <div class="lead">
            <h3>${SHEET_WORDS.puzzle(at + 1)} ${pegs(rules, answer)}</h3>
            ${proof(steps.slice(0, 1), true)}
          </div>
          ${proof(steps.slice(1), true)}
        </div>`
      : [],
  );
  return html`<section class="key">
    <h2>${SHEET_WORDS.key} <small dir="auto">${title}</small></h2>
    <p>${describeSheet(sheet)}</p>
    <div class="answers">${answers}</div>
    ${proofs.length > 0 && html`<div class="proofs">${proofs}</div>`}
  </section>`;
}
