import { say } from '@codebreaker/messages';
import { css } from 'lit';
import { customElement } from 'lit/decorators.js';
import { parameter } from '../links/navigation.ts';
import { Component } from '../ui/component.ts';
import { html } from '../ui/html.ts';
import './riddle-maker.ts';
import './sheet-maker.ts';

/** Puzzles for other people: a riddle for a given answer, or a sheet to print. */
@customElement('cb-make-view')
export class MakeView extends Component {
  static override styles = css`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 4px;
    }
    a {
      justify-self: center;
      padding: 12px;
    }
  `;

  override render() {
    return parameter('sheet') === undefined
      ? html`<cb-riddle-maker></cb-riddle-maker><a href="./?view=make&amp;sheet">${say('print.orSheet')}</a>`
      : html`<cb-sheet-maker></cb-sheet-maker><a href="./?view=make">${say('print.orRiddle')}</a>`;
  }
}
