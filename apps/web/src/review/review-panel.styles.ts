import { css } from 'lit';

export const reviewStyles = css`
  :host {
    container-type: inline-size;
  }
  .sum {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-around;
    gap: 4px;
    padding: 12px 8px;
    text-align: center;
    overflow-wrap: normal;
  }
  .term {
    flex: 1;
  }
  .term b {
    display: block;
    font-size: clamp(1.125rem, 5.5cqi, 1.5rem);
  }
  .term .muted {
    display: block;
    font-size: clamp(0.6875rem, 3cqi, 0.875rem);
    line-height: 1.2;
  }
  ol {
    list-style: none;
  }
  ol > li {
    border-top: 1px solid var(--line);
    padding: 10px 0 0;
  }
  .row {
    display: grid;
    grid-template-columns: auto auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px 12px;
  }
  .number {
    color: var(--muted);
  }
  .guess {
    display: flex;
    align-items: center;
    gap: 6px;
    --peg: 25px;
  }
  .guess .keys {
    zoom: 0.68;
  }
  .shrink {
    font-size: 0.875rem;
  }
  .bar,
  .bar span {
    display: block;
    height: 8px;
    border-radius: 4px;
    forced-color-adjust: none;
  }
  .bar {
    margin-top: 3px;
    background: var(--line);
  }
  .bar span {
    background: var(--bar);
  }
  .verdict {
    min-width: 3.5rem;
    max-width: 4.5rem;
    font-size: 0.875rem;
    line-height: 1.25;
    text-align: right;
  }
  .verdict .muted {
    display: block;
    font-size: 0.75rem;
  }
  .Best {
    color: var(--best);
  }
  .Slip {
    color: var(--slip);
  }
  .Blunder {
    color: var(--alert);
  }
  .notes {
    gap: 6px;
    margin-top: 10px;
    font-size: 0.875rem;
  }
  .notes .code {
    gap: 1px;
    margin-block: 2px;
    border-radius: 14px;
    padding: 2px;
    background: var(--line);
    --peg: 20px;
  }
  summary {
    width: fit-content;
    margin: -4px 0;
    font-size: 0.8125rem;
  }
  .pairing {
    gap: 8px;
    margin-bottom: 10px;
    font-size: 0.875rem;
  }
  .pairing svg {
    display: block;
    margin-block: -6px;
    stroke: currentColor;
    stroke-width: 2;
  }
  .pairing .misplaced {
    stroke-dasharray: 3 3;
  }
  .pairing .code {
    gap: 4px;
    margin-right: 8px;
    --peg: 26px;
  }
  .pairing ul {
    padding-left: 18px;
  }
  @container (max-width: 440px) {
    .row {
      grid-template-columns: auto minmax(0, 1fr) auto;
      column-gap: 8px;
    }
    .shrink {
      grid-area: 2 / 2 / 3 / 4;
    }
    .wide .guess {
      --peg: 21px;
    }
  }
  .wide .row {
    grid-template-columns: auto minmax(0, 1fr) auto;
  }
  .wide .shrink {
    grid-area: 2 / 2 / 3 / 4;
  }
`;
