import { css } from 'lit';

export const choicesStyles = css`
  .boards {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(8.5rem, 100%), 1fr));
    gap: 6px;
  }
  .boards button {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    padding: 6px 8px 8px;
    text-align: start;
  }
  .boards [aria-current='true'] {
    border-color: var(--ink);
    box-shadow: inset 0 0 0 1px var(--ink);
  }
  .boards .muted {
    font-size: 0.8125rem;
    font-weight: 400;
    line-height: 1.3;
  }
  .sample {
    gap: 1px;
    margin-top: 4px;
    --peg: 18px;
  }

  .kinds {
    border-radius: 10px;
    background: var(--inset);
  }
  .kinds button {
    flex: 1 0 auto;
  }
  .symbols {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(2.75rem, 14%), 1fr));
    gap: 4px;
    --peg: 32px;
  }
  .symbols button {
    display: grid;
    place-items: center;
    border-color: transparent;
    padding: 5px 0;
    color: var(--muted);
    font-size: 0.6875rem;
    font-weight: 500;
  }
  .symbols [aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--inset);
    color: var(--ink);
  }
  .symbols [aria-pressed='false'] .peg {
    scale: 0.7;
  }
`;
