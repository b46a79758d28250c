import { say, sentences, textOf, type Sentence } from '@codebreaker/messages';
import { describeImport, describeRecordChange, importData, StorageError } from '@codebreaker/storage';
import { customElement, query, state } from 'lit/decorators.js';
import { html } from '../ui/html.ts';
import { errorLine, statusLine } from '../ui/messages.ts';
import { askToKeepData, downloadExport, store } from '../services/store.ts';
import { Component } from '../ui/component.ts';

/** Export and import. Fires `imported` when the stored data may have changed. */
@customElement('cb-data-card')
export class DataCard extends Component {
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
    const said: Sentence[] = [];
    try {
      said.unshift(describeImport(await importData(store, file, (change) => said.push(describeRecordChange(change)))));
      askToKeepData();
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.complaint = error.message;
    } finally {
      this.outcome = textOf(sentences(...said));
      // Otherwise choosing the same file again would be no change.
      this.chooser.value = '';
      this.emit('imported');
    }
  }

  override render() {
    return html`<section class="card" aria-labelledby="title">
      <h2 id="title">${say('backup.title')}</h2>
      <p class="muted">${say('backup.about')}</p>
      <p class="muted">${this.isKept ? say('backup.kept') : say('backup.mayErase')}</p>
      <div class="line">
        <button @click=${downloadExport}>${say('backup.export')}</button>
        <button @click=${() => this.chooser.click()}>${say('backup.import')}</button>
        <input type="file" accept=".json,application/json" hidden @change=${this.#import} />
      </div>
      ${statusLine(this.outcome)} ${errorLine(this.complaint)}
    </section>`;
  }
}
