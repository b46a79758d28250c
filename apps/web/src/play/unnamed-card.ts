import { nameBoard, plural } from '@codebreaker/engine';
import type { Claim } from '@codebreaker/referee';
import { html, LitElement } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { controlStyles } from '../ui/controls.styles.ts';
import { nameForm, type NameForm } from './name-form.ts';

/** Asks for the name on a record whose game is no longer on screen. */
@customElement('cb-unnamed-card')
export class UnnamedCard extends LitElement {
  static override styles = controlStyles;

  @property({ attribute: false }) claim!: Claim;
  @property({ attribute: false }) naming!: NameForm;

  override render() {
    const { rules, record } = this.claim;
    const news = `Your last game set a record on ${nameBoard(rules)}: ${plural(record.score, 'guess')}.`;
    return html`<section class="card" aria-label="Name your record">${nameForm(news, this.naming)}</section>`;
  }
}
