import { css } from 'lit';

export const startStyles = css`
  .card {
    max-width: 27rem;
  }
  .progress span {
    flex: 1;
  }
  .progress i {
    flex: 1;
    border: 3px solid var(--line);
    border-radius: 3px;
    forced-color-adjust: none;
  }
  .progress .reached {
    border-color: var(--bar);
  }
  .progress a {
    margin-block: -12px;
    padding: 12px 6px;
    color: var(--muted);
  }
  h2[tabindex] {
    font-size: 1.25rem;
    text-align: center;
  }
  .primary {
    min-height: 48px;
  }
  .the-code {
    --peg: 46px;
    --fill: #686151;
    border-radius: 14px;
    padding-block: 2px 10px;
    background: var(--tray);
    text-align: center;
  }
  .the-code .code {
    display: flex;
    justify-content: space-around;
  }
  .line-of-words,
  .meanings {
    --peg: 30px;
    font-size: 1.125rem;
    text-align: center;
  }
  .meanings {
    display: grid;
    grid-template-columns: auto auto;
    justify-content: center;
    gap: 10px;
  }
  .meanings li {
    display: grid;
    grid-column: span 2;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .meanings .code {
    justify-self: end;
  }
  .legend {
    justify-content: space-evenly;
  }
  .answers {
    --key: 34px;
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 8px;
  }
  .answers button {
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 4px;
    padding: 12px 2px 8px;
    background: var(--tile);
    color: #111;
    font-size: 0.875rem;
    color-scheme: only light;
    forced-color-adjust: none;
  }
  .answers .shown {
    outline: 3px dashed var(--bar);
    outline-offset: 2px;
  }

  /* Each key peg lands on its peg, and then they come over to the cluster. */
  .landing .place [data-pin] {
    animation: settle 300ms calc(200ms + var(--turn) * 350ms) backwards;
  }
  .landing .keys > :not([data-pin='O']) {
    animation: join 500ms calc(1300ms + var(--turn) * 150ms) backwards;
  }
  @keyframes settle {
    from {
      opacity: 0;
      scale: 3;
    }
  }
  @keyframes join {
    from {
      opacity: 0;
      translate: -140px -16px;
    }
    20% {
      opacity: 1;
    }
  }
`;
