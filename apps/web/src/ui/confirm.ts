import { say, type Sentence } from '@codebreaker/messages';
import { customElement } from 'lit/decorators.js';
import { Component } from './component.ts';
import { popUp } from './dialog.ts';
import { html } from './html.ts';

/** Asks before something that cannot be undone. `no` has the focus, and Escape or a tap outside also means no. */
export async function askFirst(question: Sentence, yes: Sentence, no = say('game.keepPlaying')): Promise<boolean> {
  return (await popUp(Object.assign(new Confirm(), { question, yes, no }))) === 'yes';
}

@customElement('cb-confirm')
class Confirm extends Component {
  question!: Sentence;
  yes!: Sentence;
  no!: Sentence;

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
