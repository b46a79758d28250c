import { css } from 'lit';
import { verdictStyles } from './verdict.styles.ts';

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
    flex: 1 0 min-content;
    align-self: start;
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
  .estimate {
    flex-basis: 100%;
  }
  .takeaway {
    display: grid;
    gap: 4px;
    line-height: 1.6;
  }
  .takeaway h3 {
    font-size: 1.1875rem;
    line-height: 1.25;
  }
  .lead {
    font-size: 0.875rem;
    font-weight: 700;
  }
  .takeaway a {
    align-content: center;
    justify-self: start;
    min-height: var(--target);
    margin-block: -6px;
    color: var(--muted);
    font-size: 0.875rem;
  }
  :is(.takeaway, .notes) .code {
    gap: 1px;
    margin-inline: 2px;
    --peg: 20px;
  }
  ol {
    list-style: none;
  }
  ol > li {
    border-top: 1px solid var(--line);
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
    padding-block: 8px;
  }
  .row::-webkit-details-marker {
    display: none;
  }
  .row::after {
    content: '';
    flex: none;
    width: 6px;
    height: 6px;
    margin-right: 4px;
    border: solid var(--muted);
    border-width: 0 2px 2px 0;
    rotate: -45deg;
  }
  [open] > .row::after {
    rotate: 45deg;
  }
  .number {
    min-width: 2ch;
    color: var(--muted);
    white-space: nowrap;
  }
  .guess {
    display: flex;
    align-items: center;
    gap: 6px;
    --peg: 25px;
  }
  .guess .keys {
    --shrink: 0.68;
  }
  .shrink {
    font-size: 0.8125rem;
    line-height: 1.2;
  }
  .verdict {
    margin-left: auto;
    font-size: 0.875rem;
    line-height: 1.25;
    text-align: right;
    overflow-wrap: normal;
  }
  .verdict .muted {
    display: block;
    font-size: 0.75rem;
  }
  ${verdictStyles}
  .notes {
    gap: 8px;
    margin-bottom: 10px;
    font-size: 0.875rem;
    line-height: 1.6;
  }
  .luck {
    white-space: nowrap;
  }
  h4 {
    margin: 0;
  }
  .pairing {
    gap: 8px;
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
  .notes .pairing .code {
    gap: 4px;
    margin-inline: 0 8px;
    --peg: 26px;
  }
  .pairing ul {
    padding-left: 18px;
  }
  /* The count of codes is also inside the row, so it gives way first. */
  @container (max-width: 27rem) {
    .wide .shrink {
      display: none;
    }
    .wide .guess {
      --peg: 21px;
    }
  }
  @container (max-width: 20rem) {
    .shrink {
      display: none;
    }
  }
  @container (max-width: 17rem) {
    .row {
      flex-wrap: wrap;
    }
  }
`;
