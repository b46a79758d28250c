import type { Rules } from '@codebreaker/engine';
import type { RuledOut } from '@codebreaker/referee/drawing/grid';
import type { Hint } from '@codebreaker/solver';
import type { Notes } from '@codebreaker/storage';
import { html, LitElement } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import './notes-grid.ts';
import { controlStyles } from '../ui/controls.styles.ts';
import { emit } from '../ui/forms.ts';

/** The notes grid during a game, with the latest hint's cells lit. Fires `notes`, and `close` at Escape. */
@customElement('cb-notes-card')
export class NotesCard extends LitElement {
  static override styles = controlStyles;

  @property({ attribute: false }) rules!: Rules;
  @property({ attribute: false }) notes!: Notes;
  @property({ attribute: false }) hint?: Hint;
  @property({ attribute: false }) doubted: Hint['notes'];
  @query('cb-notes-grid') private grid!: LitElement;

  async reveal(): Promise<void> {
    await this.updateComplete;
    await this.grid.updateComplete;
    this.grid.focus({ preventScroll: true });
    this.scrollIntoView({ block: 'nearest' });
  }

  #mark({ detail }: CustomEvent<RuledOut>): void {
    emit<Notes>(this, 'notes', { ...this.notes, ruledOut: detail.map((colors) => [...colors]) });
  }

  override render() {
    return html`<cb-notes-grid
      .rules=${this.rules}
      .ruledOut=${this.notes.ruledOut ?? []}
      .step=${this.hint?.step}
      .doubted=${this.doubted}
      @ruled-out=${this.#mark}
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && emit(this, 'close')}
    ></cb-notes-grid>`;
  }
}
