import { css } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GuessForm } from '../board/guess-form.ts';

/** The guess form as one more row under a puzzle's, small enough to share a phone's screen with them and a hint. */
@customElement('cb-answer-form')
export class AnswerForm extends GuessForm {
  static override styles = [
    ...GuessForm.styles,
    css`
      form {
        gap: 6px;
      }
      form .slots {
        --peg: min(36px, (100cqi - 96px) / var(--slots) - 3px);
        position: relative;
        gap: 0;
        padding: 0 52px 0 44px;
      }
      .slots::before {
        content: '?';
        position: absolute;
        width: 44px;
        color: var(--muted);
        line-height: var(--target);
        text-align: center;
      }
      .slot {
        gap: 0;
      }
      form .slots .slot select {
        min-height: 24px;
        margin-block: 0;
        border: 0;
        padding: 0 9px 0 0;
        background: var(--card);
        color: var(--muted);
        font-size: min(0.75rem, (100cqi - 96px) / var(--slots) / 4.8);
      }
      form .slots .slot::after {
        right: max(1px, 50% - 29px);
        bottom: 9px;
        width: 7px;
        height: 4px;
      }
      /* With many slots a name would be too small to read, and the peg says it anyway. */
      form .slots.many .slot select {
        color: transparent;
      }
      form .slots.many .slot::after {
        right: calc(50% - 4px);
      }
      option {
        color: var(--ink);
        font-size: 1rem;
      }
      .palette {
        --peg: 38px;
        gap: 0;
      }
      .actions .primary {
        flex: 1;
        min-width: fit-content;
      }
    `,
  ];
}
