import { describeGame, kindOf, plural, type Game } from '@codebreaker/engine/parts';
import { createMatches, describeScore } from '@codebreaker/referee';
import { css, html, LitElement, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { dodgerLink } from '../dodger/links.ts';
import { dodgerReferee } from '../dodger/referee.ts';
import { linkTo } from '../shell/links.ts';
import { referee } from '../shell/store.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { emit } from '../ui/forms.ts';

const MAX_SHOWN = 5;

const matches = createMatches(referee.equipment);

/** All that waits to be played on. Fires `resume` for one of `games`; the others have views of their own. */
@customElement('cb-unfinished-card')
export class UnfinishedCard extends LitElement {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: contents;
      }
      button {
        padding-block: 6px;
        overflow-wrap: anywhere;
      }
    `,
  ];

  /** The game on screen. */
  @property({ attribute: false }) current!: Game;
  /** The others that its view can take up. */
  @property({ attribute: false }) games: readonly Game[] = [];

  override render() {
    const match = matches.resume()?.match;
    const dodged = kindOf(this.current).dodges ? [] : dodgerReferee.waiting();
    const buttons = [
      ...(match ? [offer('the match', describeScore(match), () => location.assign(linkTo({ view: 'match' })))] : []),
      ...this.games.map((game) => offerGame(game, () => emit(this, 'resume', game))),
      ...dodged.map((game) => offerGame(game, () => location.assign(dodgerLink(game.rules)))),
    ];
    if (buttons.length === 0) return nothing;
    const more = buttons.slice(MAX_SHOWN);
    return html`<section class="card" aria-labelledby="title">
      <h2 id="title">Unfinished games</h2>
      ${buttons.slice(0, MAX_SHOWN)}
      ${
        more.length > 0
          ? html`<details>
              <summary>${more.length} more</summary>
              <div class="stack">${more}</div>
            </details>`
          : nothing
      }
    </section>`;
  }
}

function offerGame(game: Game, resume: () => void) {
  return offer(describeGame(game), `${plural(game.clues.length, 'guess')} in`, resume);
}

function offer(name: string, progress: string, resume: () => void) {
  return html`<button @click=${resume}>Continue ${name} <span class="muted">(${progress})</span></button>`;
}
