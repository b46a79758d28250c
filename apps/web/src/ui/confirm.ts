import { say, type Sentence } from '@codebreaker/messages';
import { customElement, query } from 'lit/decorators.js';
import { Component } from './component.ts';
import { showModal } from './dialog.ts';
import { html } from './html.ts';

/** Asks before something that cannot be undone. `no` has the focus, and Escape or a tap outside also means no. */
export async function askFirst(question: Sentence, yes: Sentence, no = say('game.keepPlaying')): Promise<boolean> {
  const element = document.body.appendChild(Object.assign(new Confirm(), { question, yes, no }));
  await element.updateComplete;
  const { dialog } = element;
  showModal(dialog);
  await new Promise((resolve) => dialog.addEventListener('close', resolve));
  element.remove();
  return dialog.returnValue === 'yes';
}

@customElement('cb-confirm')
class Confirm extends Component {
  question!: Sentence;
  yes!: Sentence;
  no!: Sentence;
  @query('dialog') dialog!: HTMLDialogElement;

  override render() {
    return html`<dialog role="alertdialog" aria-labelledby="question">
      <form method="dialog" class="stack">
        <p id="question">${this.question}</p>
        <div class="line wrapping">
          <button value="yes">${this.yes}</button>
          <button class="primary" autofocus>${this.no}</button>
        </div>
      </form>
    </dialog>`;
  }
}
