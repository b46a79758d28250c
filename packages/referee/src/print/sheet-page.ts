import { pegsOf } from '@codebreaker/engine/code';
import { nameBoard } from '@codebreaker/engine/words/board';
import { say, type Sentence } from '@codebreaker/messages';
import { html, type Markup } from './markup.ts';
import { page, type Opener, type PageOptions } from './page.ts';
import { describeBoard, describeOpening, keyToKeyPegs, notesGrid, pegs, proof, qrCode, tray } from './pieces.ts';
import type { PrintedPuzzle, Sheet } from './sheet.ts';

/** The rules, a worked example and the puzzles, and then the key on pages of its own. */
export function sheetPage(sheet: Sheet, { title: own, opener }: PageOptions = {}): string {
  const title = own ?? say('print.sheet.title');
  const cards = sheet.puzzles.map((puzzle, at) => card(puzzle, at + 1, opener));
  // Every browser can keep a block on one page, but not all can do so for a row of a grid.
  const pairs = cards.flatMap((one, at) => (at % 2 ? [] : html`<div class="pair">${one}${cards[at + 1]}</div>`));
  return page(
    title,
    sheet.rules.pegs,
    html`<header>
        <h1 dir="auto">${title}</h1>
        <p class="name">${say('common.name')}</p>
      </header>
      ${introduction(sheet, opener)} ${pairs} ${key(sheet, title)}`,
  );
}

function introduction({ rules, lesson, example }: Sheet, opener?: Opener): Markup {
  return html`<section class="rules">
      <h2>${say('print.sheet.rules')}</h2>
      <p>${say('print.sheet.aim')} ${describeBoard({ rules, clues: [] })}</p>
      ${keyToKeyPegs()}
      <p>${say('print.sheet.counting')}</p>
      ${opener && html`<p class="opening">${describeOpening(opener, 'ID')} ${say('print.sheet.id')}</p>`}
      ${lesson && html`<p><b>${say('common.stop', { words: lesson.title })}</b> ${lesson.rule}</p>`}
    </section>
    <section class="example">
      <div>
        <h2>${say('print.sheet.example')}</h2>
        ${tray(example, example.answer)}
      </div>
      <div class="proof">
        ${example.rules.pegs < rules.pegs && html`<p>${say('print.sheet.fewerPegs', { pegs: example.rules.pegs })}</p>`}
        ${proof(example.proof!)}
        <p><b>${say('proof.code', { code: pegsOf(example.rules, example.answer) })}</b></p>
      </div>
    </section>`;
}

function card(puzzle: PrintedPuzzle, number: number, opener?: Opener): Markup {
  return html`<article class="puzzle">
    <div class="work">
      <h2>${say('print.sheet.puzzle', { number })} <small>${say('puzzle.level', { level: puzzle.level })}</small></h2>
      ${tray(puzzle)}
    </div>
    <div class="side">${notesGrid(puzzle.rules)}${qrCode(puzzle.id, opener)}</div>
    <p class="id">${puzzle.id}</p>
  </article>`;
}

function key(sheet: Sheet, title: string | Sentence): Markup {
  const { rules, puzzles } = sheet;
  const answers = puzzles.map(
    ({ answer }, at) => html`<div class="row"><b class="number">${at + 1}</b>${pegs(rules, answer)}</div>`,
  );
  // Neither Safari nor Firefox obeys `break-after: avoid`, so a heading shares a block with its first step.
  const proofs = puzzles.flatMap(({ answer, proof: steps }, at) =>
    steps
      ? html`<div class="proof">
          <div class="lead">
            <h3>${say('print.sheet.puzzle', { number: at + 1 })} ${pegs(rules, answer)}</h3>
            ${proof(steps.slice(0, 1), true)}
          </div>
          ${proof(steps.slice(1), true)}
        </div>`
      : [],
  );
  return html`<section class="key">
    <h2>${say('print.key')} <small dir="auto">${title}</small></h2>
    <p>${describeSheet(sheet)}</p>
    <div class="answers">${answers}</div>
    ${proofs.length > 0 && html`<div class="proofs">${proofs}</div>`}
  </section>`;
}

/** "12 puzzles of levels 1 to 3 on classic. Seed 7." */
export function describeSheet({ rules, lesson, puzzles, seed }: Sheet): Sentence {
  const easiest = puzzles[0]!.level;
  const hardest = puzzles.at(-1)!.level;
  const kind = lesson ? 'lesson' : easiest === hardest ? 'level' : 'levels';
  return say('print.sheet.contents', {
    count: puzzles.length,
    kind,
    title: lesson?.title ?? '',
    easiest,
    hardest,
    board: nameBoard(rules),
    seed,
  });
}
