import { css } from 'lit';
import { rowMarkStyles } from './row-marks.ts';

/** Whatever else has the class `guesses` can line its pegs up with the tray's, given `--across`, by `--peg` and `--margins`. */
export const guessTableStyles = css`
  ${rowMarkStyles}
  .guesses {
    container-type: inline-size;
    --start: 44px;
    --end: 52px;
    --margins: 0 var(--end) 0 var(--start);
  }
  .guesses.counting {
    --end: 76px;
  }
  .guesses > * {
    --peg: min(36px, (100cqi - var(--start) - var(--end)) / var(--across) - 3px);
  }
  .tray {
    border-radius: 14px;
    padding-block: 3px;
    background: var(--tray);
  }
  .tray:not(:has(td)) {
    background: none;
  }
  .guesses table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    text-align: center;
  }
  /* The columns explain themselves to the eye, so their headings are only for a screen reader. */
  .guesses th {
    padding: 0;
    font-size: 0;
  }
  .guesses th:first-child {
    width: var(--start);
  }
  .guesses th:nth-child(3) {
    width: var(--end);
  }
  .guesses td {
    height: 44px;
    padding: 0;
    color: var(--muted);
  }
  .guesses td:first-child {
    border-radius: 12px 0 0 12px;
  }
  .guesses td:last-child {
    border-radius: 0 12px 12px 0;
  }
  .guesses > .code,
  .guesses td > .code {
    display: flex;
    align-items: center;
    justify-content: space-around;
    gap: 0;
  }
  .guesses td > .keys {
    /* A key peg of a fractional size would be drawn as an oval. */
    --shrink: calc(13 / 15);
  }
  .guesses td > .keys:has(:nth-child(5)) {
    --key: 10px;
  }
  .guesses button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 3px;
    width: var(--start);
  }
  .guesses button:hover {
    color: var(--ink);
  }

  .guesses tr {
    --frame: var(--lit, var(--bar));
  }
  .guesses tr.objects {
    --frame: var(--alert);
  }
  .guesses :is(.objects, .marked) td {
    background: color-mix(in srgb, var(--frame) 14%, var(--card));
  }
  .guesses .marked td {
    --rails: inset 0 2px var(--frame), inset 0 -2px var(--frame);
    box-shadow: var(--rails);
    color: var(--ink);
  }
  .guesses .marked td:first-child {
    box-shadow:
      var(--rails),
      inset 2px 0 var(--frame);
    font-weight: 700;
  }
  .guesses .marked td:last-child {
    box-shadow:
      var(--rails),
      inset -2px 0 var(--frame);
  }

  @media (forced-colors: active) {
    .guesses .marked {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
  }
  .game tr:first-child > td > .keys > :not([data-pin='O']) {
    animation: land 160ms calc(120ms + var(--turn) * 80ms) ease-out backwards;
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 1.9;
    }
  }
`;
