import { formatGameId, parseInvitation, parsePuzzleId } from '@codebreaker/engine';
import { kindOfInvitation, sharedRowsIn } from '@codebreaker/engine/game-request';
import { say } from '@codebreaker/messages';
import { dateInInvitation } from '@codebreaker/referee';
import { customElement, state } from 'lit/decorators.js';
import { linkTo } from '../links/links.ts';
import { Component } from '../ui/component.ts';
import { onSubmit } from '../ui/forms.ts';
import { html } from '../ui/html.ts';
import { complaintOf, errorLine } from '../ui/messages.ts';
import { playRows } from './play-rows.ts';

/** Opens a game or a puzzle from its ID, its link or shared text, and any other link to a view or a board. */
@customElement('cb-open-box')
export class OpenBox extends Component {
  @state() private complaint = '';

  async #open(text: string): Promise<void> {
    // A link may stand in brackets, or at the end of a sentence.
    const view = /\?(view|board)=\S*\w/.exec(text)?.[0];
    if (view) location.assign(`./${view}`);
    else if (kindOfInvitation(text) !== 'puzzle') this.complaint = complaintOf(() => location.assign(gameLink(text)));
    else this.complaint = await playRows(() => ({ ...parsePuzzleId(text), date: dateInInvitation(text) }));
  }

  override render() {
    return html`<div class="stack">
      ${errorLine(this.complaint)}
      <form class="line" @submit=${onSubmit((field) => void this.#open(field('id')))}>
        <label
          >${say('results.idOrLink')}<input name="id" autocomplete="off" autocapitalize="characters" spellcheck="false"
        /></label>
        <button>${say('results.open')}</button>
      </form>
    </div>`;
  }
}

function gameLink(invitation: string): string {
  const request = parseInvitation(invitation, new Date());
  const vs = sharedRowsIn(invitation);
  const rows = vs === undefined ? undefined : { vs };
  if ('secret' in request) return linkTo({ game: formatGameId(request.rules, request.secret), ...rows });
  return linkTo({ daily: 'daily' in request ? request.daily : '', ...rows });
}
