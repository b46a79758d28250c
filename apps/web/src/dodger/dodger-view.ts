import type { Game } from '@codebreaker/engine';
import { describeDodgerResults, introduceDodger, type Referee, type Session } from '@codebreaker/referee';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { codePegs } from '../board/peg.ts';
import { PlayView } from '../play/play-view.ts';
import { linkTo } from '../shell/links.ts';
import { aboutDodger, dodgerLink } from './links.ts';
import { dodgerReferee, readDodgerHistory } from './referee.ts';

/** The plain game's screen, against the dodger. */
@customElement('cb-dodger-view')
export class DodgerView extends PlayView {
  protected override get referee(): Referee {
    return dodgerReferee;
  }

  protected override showAddress({ game, bookmark }: Session): void {
    history.replaceState(bookmark, '', dodgerLink(game.rules));
  }

  protected override renderIntroduction({ rules }: Game, forfeited: Game | undefined): TemplateResult {
    const lastGame =
      forfeited &&
      html`<p class="muted introduction">
        Your last game counts as given up. This code fit every row: ${codePegs(rules, forfeited.secret!)}
      </p>`;
    return html`<p class="inset">${introduceDodger(rules)}</p>
      ${lastGame ?? nothing}
      <p class="muted introduction">
        Or play <a href=${linkTo({ board: rules.key })}>the plain game</a>, or
        <a href=${linkTo({ view: 'match', board: rules.key })}>a match for two</a>.
      </p>`;
  }

  protected override renderCards({ id, rules, status }: Game, help: unknown): TemplateResult {
    return html`<section class="card" aria-labelledby="results">
        <h2 id="results">Your results</h2>
        <p>${guard([id, status], () => describeDodgerResults(rules, readDodgerHistory()))}</p>
        <a href=${aboutDodger('./?view=stats')}>All your games against the dodger</a>
      </section>
      ${help}`;
  }
}
