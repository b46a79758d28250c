import type { Game, Rules } from '@codebreaker/engine';
import { describeDodgerResults, introduceDodger, type Referee, type Session } from '@codebreaker/referee';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { codePegs } from '../board/peg.ts';
import { otherCodemakers } from '../play/codemakers.ts';
import { PlayView } from '../play/play-view.ts';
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
      html`<p class="muted centered">
        Your last game counts as given up. This code fit every row: ${codePegs(rules, forfeited.secret!)}
      </p>`;
    return html`<p class="inset">${introduceDodger(rules)}</p>
      ${lastGame ?? nothing} ${otherCodemakers('dodger', rules)}`;
  }

  protected override renderCards({ id, rules, status }: Game, help: unknown): TemplateResult {
    return html`${guard([id, status], () => resultsCard(rules))} ${help}`;
  }
}

function resultsCard(rules: Rules) {
  const history = readDodgerHistory();
  if (history.length === 0) return nothing;
  return html`<section class="card" aria-labelledby="results">
    <h2 id="results">Your results</h2>
    <p>${describeDodgerResults(rules, history)}</p>
    <a href=${aboutDodger('./?view=stats')}>All your games against the dodger</a>
  </section>`;
}
