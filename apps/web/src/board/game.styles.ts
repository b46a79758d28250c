import { css } from 'lit';

export const gameStyles = css`
  .listed {
    padding-block: 6px;
  }
  .heading {
    justify-content: space-between;
    margin-block: -8px;
  }
  .heading > .muted {
    white-space: nowrap;
  }
  .hint {
    padding: 0 6px;
    line-height: 1.15;
  }
  .hint small {
    display: block;
    color: var(--muted);
    font-size: 0.6875rem;
    white-space: nowrap;
    font-weight: 400;
  }
  cb-guess-form:has([slot='coach']) {
    --slot-numbers: block;
  }
  [slot='coach'] {
    margin-top: 10px;
  }
  .more-help > .stack {
    padding-bottom: 8px;
  }
  .warning > b:first-child {
    color: var(--slip);
  }
  /* The tools stay in reach, however many rows there are above them. */
  .footer {
    position: sticky;
    bottom: 0;
    z-index: 1;
    margin: -6px calc(-1 * var(--card-padding)) -8px;
    border-radius: 0 0 var(--card-radius) var(--card-radius);
    padding-inline: calc(var(--card-padding) - 6px);
    background: var(--card);
  }
  .more-help {
    margin-block: -4px -8px;
  }
  .game {
    gap: 10px;
  }
  /* Notes open below the rows, which give up their oldest before their newest would leave the screen. */
  .game:has(cb-notes-grid) .tray {
    max-height: max(138px, 100dvh - var(--colors) * 47px - 140px);
    overflow-y: auto;
  }
  .folds {
    gap: 0;
    padding-block: 4px;
  }
  .folds > * + * {
    border-top: 1px solid var(--line);
  }
  .record {
    min-height: var(--target);
  }
  kbd {
    border: 1px solid var(--line);
    border-radius: 4px;
    padding: 0 4px;
    font: inherit;
  }
  @media print {
    .footer {
      display: none;
    }
  }
  @media (hover: none) {
    .keyboard {
      display: none;
    }
  }

  /* On a short screen a form that stayed put would leave no room for the rows, or for the notes below them. */
  @media (min-height: 560px) {
    cb-guess-form:not(.loose) {
      position: sticky;
      top: 0;
      /* At the end of the card it passes over the tools. */
      z-index: 2;
      margin: -6px calc(-1 * var(--card-padding));
      padding: 6px var(--card-padding);
      background: var(--card);
    }
    .guesses button,
    .more-help :is(summary, button) {
      scroll-margin-top: 360px;
    }
  }
  tbody tr:first-child {
    animation: arrive 180ms ease-out;
  }
  @keyframes arrive {
    from {
      translate: 0 -10px;
    }
  }
`;
