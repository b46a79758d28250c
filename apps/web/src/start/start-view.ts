import type { Code } from '@codebreaker/engine';
import { pegOf } from '@codebreaker/engine/code';
import { describePeg, explainPegs, PIN_FOR, type ScoredPeg } from '@codebreaker/engine/explain-pegs';
import { say, sentences, textOf, type Sentence } from '@codebreaker/messages';
import { blankNotes } from '@codebreaker/referee';
import { withCode } from '@codebreaker/referee/entry';
import {
  cluesOf,
  endsInRepeat,
  guessToShow,
  orderToAsk,
  PAGES,
  RULES,
  standingOf,
  wornKeyPegs,
  type Page,
} from '@codebreaker/referee/first-steps';
import type { Notes } from '@codebreaker/storage';
import { nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import '../board/guess-form.ts';
import { guessTable, guessTableStyles } from '../board/guess-table.ts';
import { pairing, pairingStyles } from '../board/pairing.ts';
import { html } from '../ui/html.ts';
import { codePegs, describeLastRow, keyPeg, nameCode } from '../ui/peg.ts';
import { keepPlace } from '../links/navigation.ts';
import { Component } from '../ui/component.ts';
import { startStyles } from './start-view.styles.ts';

const STEPS = [1, 2, 3, 4];
const ANSWERS = [
  { pin: 'R', label: say('start.means.correct') },
  { pin: 'W', label: say('start.means.misplaced') },
  { pin: 'O', label: say('start.nothing') },
];

/** The first steps, with at most 12 words on a screen beside its buttons. A reload comes back to the start of the page that the tab was on. */
@customElement('cb-start-view')
export class StartView extends Component {
  static override styles = [guessTableStyles, pairingStyles, startStyles];

  /** Which of the pages is on screen. Past the last comes the way on to a game. */
  @state() private place = (history.state as { place?: number } | null)?.place ?? 0;
  /** The guess being made. There is none while the last one is looked at. */
  @state() private notes: Notes | undefined = blankNotes(RULES);
  @state() private guesses: readonly Code[] = [];
  /** How many pegs the player has given their key peg, and whether they have slipped on the next. */
  @state() private answered = 0;
  @state() private hasSlipped = false;
  @state() private announcement = '';

  #turnPage(): void {
    keepPlace({ place: ++this.place });
    this.notes = blankNotes(RULES);
    this.guesses = [];
    this.answered = 0;
    this.announcement = '';
    void this.#focus('h2');
  }

  async #focus(selector: string): Promise<void> {
    await this.updateComplete;
    this.find(selector)?.focus();
  }

  /** A new page has the focus on its title, for a screen reader. Enter still leads on from one that asks nothing. */
  #goOnFromTitle(event: KeyboardEvent): void {
    const onward = this.find('h2:focus ~ .primary');
    if (event.key !== 'Enter' || !onward) return;
    // The next page's form listens to the whole window.
    event.stopPropagation();
    onward.click();
  }

  #guess(page: Page, guess: Code): void {
    const { secret } = page;
    const isLookedAt = page.kind === 'watch' || String(guess) === String(secret);
    this.guesses = [...this.guesses, guess];
    this.notes = isLookedAt ? undefined : blankNotes(RULES);
    this.announcement = describeGuess(page, this.guesses);
    if (isLookedAt) void this.#focus('.primary');
  }

  #tryAnother(guess: Code = []): void {
    this.notes = withCode(blankNotes(RULES), guess);
    void this.#focus('h2');
  }

  #answer(asked: ScoredPeg, pin: string): void {
    this.hasSlipped = pin !== PIN_FOR[asked.reason];
    if (this.hasSlipped) return;
    if (++this.answered === RULES.pegs) void this.#focus('.primary');
  }

  override render() {
    const page = PAGES[this.place];
    const step = page?.step ?? STEPS.length;
    return html`<section class="card alone" aria-label=${say('common.firstSteps')} @keydown=${this.#goOnFromTitle}>
      <div class="beside tight progress">
        <span class="beside tight" role="img" aria-label=${say('common.step', { step, of: STEPS.length })}>
          ${STEPS.map((at) => html`<i class=${at <= step ? 'reached' : ''}></i>`)}
        </span>
        ${page ? html`<a href="./">${say('common.skip')}</a>` : nothing}
      </div>
      ${keyed(this.place, this.#renderPage(page))}
      <p class="unseen" role="status">${this.announcement}</p>
    </section>`;
  }

  #renderPage(page: Page | undefined) {
    switch (page?.kind) {
      case 'watch':
        return this.notes ? this.#renderFirstGuess(page, this.notes) : this.#renderScored(page.secret);
      case 'give':
        return this.#renderGiving(page.secret, page.guess);
      case 'cluster':
        return html`${title(say('start.cluster'))}
          <div class="landing">${pairing(RULES, page.secret, page.guess)}</div>
          <p class="line-of-words">${say('start.onlyTheBox')}</p>
          ${guessTable(RULES, cluesOf(page.secret, [page.guess]))} ${this.#renderNext()}`;
      case 'find':
        return this.#renderFinding(page);
      default:
        return html`${title(say('start.ready'))}
          <a class="button primary" href="./?board=mini">${say('start.playEasy')}</a>
          <a class="button" href="./?board=classic">${say('start.playClassic')}</a>`;
    }
  }

  #renderFirstGuess(page: Page, notes: Notes) {
    const isOffered = this.guesses.length > 0 && String(notes.draft) === String(guessToShow(page.secret, this.guesses));
    return html`${title(isOffered ? say('start.guessThis') : say('start.guess'))} ${theCode(page.secret)}
    ${this.#renderForm(page, notes)}
    ${this.guesses.length > 0 ? nothing : html`<p class="line-of-words">${say('start.howToGuess')}</p>`}`;
  }

  #renderScored(secret: Code) {
    const guess = this.guesses.at(-1)!;
    const pegs = explainPegs(secret, guess);
    const toShow = guessToShow(secret, this.guesses);
    const meanings = [...new Set(pegs.map(({ reason }) => reason))].map((reason) => {
      const colors = pegs.filter((peg) => peg.reason === reason).map(({ color }) => color);
      return html`<li>${codePegs(RULES, colors)}${meaning(reason)}</li>`;
    });
    return html`${title(String(guess) === String(secret) ? say('start.copied') : say('start.scored'))}
      <div class="landing">${pairing(RULES, secret, guess)}</div>
      <ul class="meanings">
        ${meanings}
      </ul>
      ${toShow ? nothing : this.#renderNext()}
      <button class=${toShow ? 'primary' : ''} @click=${() => this.#tryAnother(toShow)}>
        ${say('start.tryAnother')}
      </button>`;
  }

  #renderGiving(secret: Code, guess: Code) {
    const order = orderToAsk(secret, guess);
    const asked = order[this.answered];
    const scored = order.slice(0, this.answered).map(({ slot }) => slot);
    const extra = order.find(({ reason }) => reason === 'extra');
    const words = asked
      ? this.hasSlipped
        ? pointOut(asked)
        : say('common.whatGets', { pegs: pegOf(RULES, asked.color) })
      : extra && pointOut(extra);
    const answers = ANSWERS.map(
      ({ pin, label }) =>
        html`<button
          class=${this.hasSlipped && pin === PIN_FOR[asked!.reason] ? 'shown' : ''}
          @click=${() => this.#answer(asked!, pin)}
        >
          <span data-pin=${pin}></span>${label}
        </button>`,
    );
    return html`${title(this.hasSlipped ? say('start.slipped') : asked ? say('start.give') : say('start.given'))}
      ${pairing(RULES, secret, guess, { scored, asked: (asked ?? extra)?.slot, isHelped: this.hasSlipped })}
      <p class="line-of-words" aria-live="polite" aria-atomic="true">
        ${asked && html`<span class="unseen">${say('common.stop', { words: say('common.slot', { slot: asked.slot + 1 }) })}</span>`}
        ${words}
      </p>
      ${asked ? html`<div class="answers">${answers}</div>` : this.#renderNext()}`;
  }

  #renderFinding(page: Page & { kind: 'find' }) {
    const { secret, isWorn } = page;
    const { notes, guesses } = this;
    const clues = cluesOf(secret, guesses);
    const standing = notes && !isWorn ? standingOf(clues, notes.draft) : undefined;
    const rows = guessTable(RULES, clues, isWorn ? wornKeyPegs(secret, guesses) : { tried: standing && notes?.draft });
    if (!notes) return html`${title(say('start.found'))} ${theCode(secret)} ${this.#renderNext()} ${rows}`;
    const missed = endsInRepeat(guesses) ? say('start.repeated') : say('start.missed');
    return html`${title(guesses.length > 0 ? missed : say('start.find'))} ${theCode()} ${this.#renderForm(page, notes)}
      <p class="line-of-words wrapping legend" aria-live="polite">
        ${standing ? say('start.standing', { row: 0, ...standing }) : [meaning('correct'), meaning('misplaced')]}
      </p>
      ${rows}`;
  }

  #renderForm(page: Page, notes: Notes) {
    return html`<cb-guess-form
      .rules=${RULES}
      .notes=${notes}
      @notes=${({ detail }: CustomEvent<Notes>) => (this.notes = detail)}
      @guess=${({ detail }: CustomEvent<Code>) => this.#guess(page, detail)}
    ></cb-guess-form>`;
  }

  #renderNext() {
    return html`<button class="primary" @click=${this.#turnPage}>${say('common.next')}</button>`;
  }
}

/** What to see in the picture. */
const pointOut = ({ color, reason }: ScoredPeg) => say('start.pointOut', { reason, peg: pegOf(RULES, color) });

const title = (text: Sentence) => html`<h2 tabindex="-1">${text}</h2>`;

/** Each peg stands over its hole in the form. */
function theCode(secret?: Code) {
  const covered = Array.from({ length: RULES.pegs }, () => html`<span class="peg">?</span>`);
  return html`<div class="the-code muted">
    ${say('common.code')}
    ${secret ? codePegs(RULES, secret) : html`<span class="code" role="img" aria-label=${say('common.hidden')}>${covered}</span>`}
  </div>`;
}

const meaning = (reason: ScoredPeg['reason']) =>
  html`<span class="beside">${keyPeg(PIN_FOR[reason])}${say(`start.means.${reason}`)}</span>`;

/** What a screen reader is told: as much as the picture shows, and no more. */
function describeGuess(page: Page, guesses: readonly Code[]): string {
  const guess = guesses.at(-1)!;
  const pegs = explainPegs(page.secret, guess);
  if (page.kind !== 'find') return textOf(sentences(...pegs.map((peg) => describePeg(RULES, peg))));
  if (!page.isWorn) return textOf(sentences(describeLastRow(RULES, cluesOf(page.secret, guesses))));
  const worn = pegs.map(({ color, reason }) =>
    say('start.worn', { peg: nameCode(RULES, [color]), meaning: say(`start.means.${reason}`) }),
  );
  return textOf(sentences(...worn));
}
