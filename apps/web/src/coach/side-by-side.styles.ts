import { css } from 'lit';
import { verdictStyles } from './verdict.styles.ts';

export const sideBySideStyles = css`
  h3,
  h4,
  .choice button {
    overflow-wrap: anywhere;
  }
  h3 {
    font-size: 1.1875rem;
    line-height: 1.25;
  }
  h4 {
    margin: 0;
  }
  .choice {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 8px;
  }
  /* Both games start their rows at one height, however long a name is. */
  .side {
    display: grid;
    grid-row: span 3;
    grid-template: subgrid / minmax(0, 1fr);
    text-align: center;
  }
  .side > p {
    font-size: 0.875rem;
  }
  .side > .muted > span {
    display: block;
  }
  .ahead {
    color: var(--ink);
    font-weight: 700;
  }
  ol {
    container-type: inline-size;
    margin-top: 8px;
    border-radius: 14px;
    padding: 4px;
    background: var(--inset);
    list-style: none;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 4px;
    padding-block: 3px;
    --peg: min(28px, (100cqi - 32px) / var(--across) - 2px);
  }
  .keys {
    --shrink: 0.6;
  }
  li > b {
    flex-basis: 100%;
    font-size: 0.75rem;
  }
  ${verdictStyles}
`;
