import { css } from 'lit';

export const puzzleStyles = css`
  .heading {
    margin-block: -10px;
  }
  .heading button {
    flex: 1 1 8rem;
    max-width: max-content;
    display: flex;
    align-items: center;
    gap: 4px;
    padding-left: 0;
    font-size: 0.9375rem;
    text-align: left;
  }
  .heading svg {
    flex: none;
  }
  cb-answer-form {
    margin-top: -4px;
  }
  cb-notes-grid {
    --count-width: 52px;
  }
  .undo[aria-disabled='true'] {
    color: var(--muted);
    cursor: default;
  }
  .objection,
  .coaching,
  .result {
    gap: 8px;
    scroll-margin: 12px;
  }
  .objection {
    border-left: 3px solid var(--slip);
  }
  .coaching button {
    min-height: 48px;
    padding-block: 4px;
  }
  .answer .code {
    --peg: min(42px, (100cqi - 104px) / var(--across) - 2px);
    display: flex;
    justify-content: space-around;
    gap: 0;
    padding: 0 56px 0 44px;
  }
  .result {
    padding-top: 8px;
    text-align: center;
  }
  .footer {
    margin: -6px -6px 0;
  }
  .footer:last-child {
    margin-bottom: -8px;
  }
`;
