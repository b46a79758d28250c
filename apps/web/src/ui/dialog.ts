import { say, type Sentence } from '@codebreaker/messages';
import type { TemplateResult } from 'lit';
import type { Component } from './component.ts';
import { html } from './html.ts';

/** A dialog with a title and a Close button, to be opened by `popUp` or `showModal`. */
export function titledDialog(title: Sentence, content: unknown, onClose?: () => void): TemplateResult {
  const close = ({ target }: Event) => (target as Element).closest('dialog')!.close();
  return html`<dialog aria-labelledby="dialog-title" @close=${onClose}>
    <div class="stack">
      <div class="spread">
        <h2 id="dialog-title">${title}</h2>
        <button class="quiet" @click=${close}>${say('common.close')}</button>
      </div>
      ${content}
    </div>
  </dialog>`;
}

/** Puts an element that draws a dialog on the page until that is closed. A second press opens no second one. */
export async function popUp(element: Component): Promise<string | undefined> {
  if (document.querySelector(element.localName)) return undefined;
  await document.body.appendChild(element).updateComplete;
  const dialog = element.find<HTMLDialogElement>('dialog')!;
  showModal(dialog);
  await new Promise((resolve) => dialog.addEventListener('close', resolve));
  element.remove();
  return dialog.returnValue;
}

/** Opens a dialog that a tap outside closes. A drag that only ends outside, as when selecting text, does not. */
export function showModal(dialog: HTMLDialogElement): void {
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let beganOutside = false;
  dialog.onpointerdown = (event) => {
    beganOutside = isOutside(event);
  };
  dialog.onclick = (event) => {
    if (beganOutside && isOutside(event)) dialog.close();
  };
  dialog.showModal();
}
