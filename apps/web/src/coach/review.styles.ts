import { css } from 'lit';

export const reviewStyles = css`
  /* It holds its place while the coach works, so that the buttons below stay put. */
  .remark {
    display: grid;
    align-content: center;
    min-height: 5rem;
    margin-block: -8px;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .remark button.retry {
    justify-self: center;
    margin-block: -6px;
  }
  .choice {
    gap: 4px;
    overflow-wrap: anywhere;
  }
  .guesses tr:has(button) {
    cursor: pointer;
  }
  .guesses .marked:has(.Slip, .Blunder) {
    --lit: color-mix(in srgb, var(--alert) 70%, var(--card));
  }
  .Cracked,
  .Best,
  .Good {
    color: var(--best);
  }
  .Slip {
    color: var(--slip);
  }
  .Blunder {
    color: var(--alert);
  }
  /* Two games stand side by side for as long as their pegs can be read. */
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--slots) * 20px + 65px), 1fr));
    gap: 4px 6px;
  }
  .side {
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / minmax(0, 1fr);
    align-items: start;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .side .guesses.tray {
    --start: 18px;
    --end: 47px;
  }
  .side .tray .keys {
    --shrink: 0.56;
  }
  .side .tally {
    width: 16px;
  }
  .side .tray button {
    min-width: 0;
    font-size: 0.875rem;
  }
  .side .tray svg {
    display: none;
  }
  .sum {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 2px 10px;
  }
  .sum dd {
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .more {
    gap: 0;
  }
  .more details > .stack {
    color: var(--ink);
  }
  .more > button {
    justify-self: start;
    margin-inline-start: -6px;
  }
`;
