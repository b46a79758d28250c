import { css } from 'lit';

/** Cards, rows, columns and the looks of text, for every shadow root. */
export const layoutStyles = css`
  .columns,
  .stack,
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
  }
  .card {
    border: 1px solid var(--line);
    border-inline-width: var(--card-side);
    border-radius: var(--card-radius);
    padding: max(12px, var(--card-padding)) var(--card-padding);
    background: var(--card);
  }
  .alone,
  .columns {
    max-width: 34rem;
    margin: auto;
  }
  .centered {
    text-align: center;
  }
  .beside {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .wrapping {
    display: flex;
    flex-wrap: wrap;
  }
  .line {
    display: flex;
    align-items: end;
    gap: 10px;
  }
  .line > :is(.primary, label) {
    flex: 1;
    min-width: 0;
  }
  .line.wrapping > * {
    flex: 1 0 auto;
    max-width: 100%;
  }
  .spread {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    column-gap: 10px;
  }
  .tight {
    gap: 6px;
  }
  .inset {
    border-radius: 10px;
    padding: 10px 14px;
    background: var(--inset);
    font-size: 0.9375rem;
    overflow-wrap: anywhere;
  }
  .muted {
    color: var(--muted);
    font-size: 0.875rem;
  }
  .error {
    color: var(--alert);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  .headline {
    font-size: 1.625rem;
    font-weight: 700;
    letter-spacing: -0.02em;
    line-height: 1.2;
  }

  /* A live region has to exist before it has anything to say, and takes no room until then. */
  .unseen,
  .idle {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  @media (min-width: 54rem) {
    .columns {
      grid-template-columns: minmax(0, 27rem) minmax(0, 1fr);
      align-items: start;
      gap: 24px;
      max-width: none;
    }
  }
  @media (forced-colors: active) {
    .inset {
      border: 1px solid;
    }
  }
`;
