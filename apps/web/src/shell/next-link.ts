import { say } from '@codebreaker/messages';
import { describeTask, type Next, type TaskKind } from '@codebreaker/referee';
import { nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { html } from '../ui/html.ts';
import { onStale } from '../services/store.ts';
import { training } from '../services/training.ts';
import { taskLink } from '../links/train-links.ts';
import { Component } from '../ui/component.ts';

/** The one button: what helps most now, and why. */
@customElement('cb-next')
export class NextLink extends Component {
  /** A kind of task that the player has just skipped. */
  @property() passed?: TaskKind;
  /** After a game it shows only to a player who is training, and leaves the first place to New game. */
  @property({ type: Boolean }) aside = false;
  @state() private next?: Next;
  #loaded: Promise<void> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const load = () => void (this.#loaded = this.#load());
    load();
    onStale(load);
  }

  /** It may be a while in coming, and the player may have gone to a button beside it by then. */
  override focus(options?: FocusOptions): void {
    void this.#loaded?.then(async () => {
      await this.updateComplete;
      if (!this.parentElement?.matches(':focus-within')) this.find('a')?.focus(options);
    });
  }

  async #load(): Promise<void> {
    if (!this.isConnected) return;
    this.next = await (await training.train()).next(this.passed && [this.passed]);
  }

  override willUpdate(): void {
    this.hidden = !this.next || (this.aside && !this.next.isTraining);
  }

  override render() {
    if (!this.next || this.hidden) return nothing;
    const { task, stops } = this.next;
    const { label, why } = describeTask(task);
    return html`<div class="stack tight">
      ${stops > 0 ? html`<p class="inset">${say('train.timeToStop')}</p>` : nothing}
      <a class="button ${this.aside ? '' : 'primary'}" aria-describedby="why" href=${taskLink(task)}>${label}</a>
      <p id="why" class="muted centered">${why}</p>
    </div>`;
  }
}
