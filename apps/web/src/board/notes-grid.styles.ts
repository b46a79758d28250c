import { css } from 'lit';

export const notesGridStyles = css`
  :host {
    position: relative;
    container-type: inline-size;
    --lit: color-mix(in srgb, var(--bar) 22%, transparent);
  }
  table {
    --peg: 24px;
    --height: 38px;
    width: 100%;
    border-spacing: 3px;
    table-layout: fixed;
    text-align: center;
  }
  table:not([role='grid']) {
    --peg: 22px;
    --height: 26px;
  }
  caption {
    padding: 0 3px 2px;
    text-align: start;
  }
  th,
  td {
    padding: 0;
    color: var(--muted);
    font-size: 0.75rem;
    font-weight: 500;
  }
  thead th:first-child {
    width: var(--height);
  }
  thead th.count {
    width: 52px;
  }
  td.count {
    border-radius: 8px;
    font-size: min(0.75rem, 4cqi);
    line-height: 1.1;
  }

  .cell,
  .color {
    display: grid;
    place-items: center;
    width: 100%;
    min-width: 0;
    height: var(--height);
    min-height: 0;
    border: 1px solid var(--line);
    border-radius: 8px;
    padding: 0;
    font-size: 18px;
    font-weight: 400;
    line-height: 1;
    scroll-margin-top: calc(var(--covered, 0px) + 8px);
  }
  .color {
    border-color: transparent;
    background: none;
  }
  .out .color .peg {
    opacity: 0.35;
  }
  :focus-visible {
    outline-offset: 0;
  }

  .given,
  .claimed {
    background: var(--lit);
    color: var(--ink);
  }
  .claimed {
    box-shadow: inset 0 0 0 2px var(--bar);
  }
  .cell.doubted {
    border: 2px dashed var(--alert);
    color: var(--alert);
  }

  @media (pointer: coarse) {
    table[role='grid'] {
      --height: var(--target);
    }
  }
  @media (forced-colors: active) {
    .given,
    .claimed {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
  }
`;
