import { css } from 'lit';

export const dialogStyles = css`
  dialog {
    width: 26rem;
    max-width: calc(100vw - 12px);
    border: 1px solid var(--line);
    border-radius: 16px;
    padding: max(12px, var(--card-padding));
    background: var(--card);
    color: inherit;
  }
  dialog::backdrop {
    background: #0007;
  }
`;
