import { css } from 'lit';
import { customElement } from 'lit/decorators.js';
import { GuessForm } from '../board/guess-form.ts';

/**
 * The guess form as one more row under a puzzle's. The notes grid does the palette's work, and each drop-down lies
 * unseen over its hole, so that the rows, the answer and the notes fit on a phone together.
 */
@customElement('cb-answer-form')
export class AnswerForm extends GuessForm {
  static override styles = [
    ...GuessForm.styles,
    css`
      .palette,
      .slot::after {
        display: none;
      }
      form .slots {
        --peg: min(42px, (100cqi - 104px) / var(--slots) - 2px);
        position: relative;
        grid-auto-columns: var(--peg);
        justify-content: space-around;
        gap: 0;
        padding: 0 56px 0 44px;
      }
      .slots::before {
        content: '?' / '';
        position: absolute;
        width: 44px;
        font-weight: 700;
        line-height: var(--target);
        text-align: center;
      }
      .hole {
        border-color: var(--edge);
      }
      .slot select {
        position: absolute;
        inset: 0;
        opacity: 0;
        /* Safari zooms in on a field with smaller text. */
        font-size: 16px !important;
      }
      form:not(:focus, :has(select:focus)) .well.cursor > :first-child {
        outline: none;
      }
    `,
  ];
}
