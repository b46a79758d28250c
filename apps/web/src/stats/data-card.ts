import { describeImport, describeRecordChange, importData, StorageError } from '@codebreaker/storage';
import { html, LitElement } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { emit } from '../ui/forms.ts';
import { errorLine } from '../ui/messages.ts';
import { askToKeepData, downloadExport, store } from '../services/store.ts';
import { controlStyles } from '../ui/controls.styles.ts';

/** Export and import. Fires `imported` when the stored data may have changed. */
@customElement('cb-data-card')
export class DataCard extends LitElement {
  static override styles = controlStyles;

  @state() private outcome = '';
  @state() private complaint = '';
  @state() private isKept = false;
  @query('input') private chooser!: HTMLInputElement;

  override connectedCallback(): void {
    super.connectedCallback();
    navigator.storage?.persisted?.().then((isKept) => (this.isKept = isKept), console.error);
  }

  async #import(): Promise<void> {
    const file = this.chooser.files?.[0];
    if (!file) return;
    this.outcome = this.complaint = '';
    const said: string[] = [];
    try {
      said.unshift(describeImport(await importData(store, file, (change) => said.push(describeRecordChange(change)))));
      askToKeepData();
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.complaint = error.message;
    } finally {
      this.outcome = said.join(' ');
      // Otherwise choosing the same file again would be no change.
      this.chooser.value = '';
      emit(this, 'imported');
    }
  }

  override render() {
    return html`<section class="card" aria-labelledby="title">
      <h2 id="title">Your data</h2>
      <p class="muted">
        Everything stays in this browser. Export it to keep a copy, or to move it to another browser, the terminal game
        or the app on an iPhone's Home Screen. Importing loses no game.
      </p>
      <p class="muted">
        ${this.isKept ? 'This browser has agreed to keep your data until you clear it.' : 'A browser may erase it, as Safari can after seven days without a visit. Only an export is sure.'}
      </p>
      <div class="line">
        <button @click=${downloadExport}>Export</button>
        <button @click=${() => this.chooser.click()}>Import</button>
        <input type="file" accept=".json,application/json" hidden @change=${this.#import} />
      </div>
      <p class=${this.outcome ? '' : 'idle'} role="status">${this.outcome}</p>
      ${errorLine(this.complaint)}
    </section>`;
  }
}
