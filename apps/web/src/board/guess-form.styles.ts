import { css } from 'lit';

export const guessFormStyles = css`
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    container-type: inline-size;
  }
  /* The cursor shows the form's focus. */
  form:focus-visible {
    outline: none;
  }
  form:focus .well.cursor > :first-child {
    outline-width: 4px;
  }
  .slots {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--gap);
    --gap: 8px;
    --peg: min(58px, 100cqi / var(--slots) - 8px);
  }
  .slot {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 6px;
  }
  .well,
  .palette button {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 0;
    border: 0;
    padding: 0;
    background: none;
  }
  .well {
    width: 100%;
    min-height: var(--target);
  }
  .hole {
    width: var(--peg);
    height: var(--peg);
    border: 1px solid var(--line);
    border-radius: 50%;
    background: var(--inset);
    box-shadow: inset 0 2px 4px #0002;
  }
  .well.cursor > :first-child {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
  .lock {
    position: absolute;
    bottom: -2px;
    left: calc(50% + var(--peg) / 2 - 16px);
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--ink);
    color: var(--on-ink);
  }
  select {
    appearance: none;
    width: 100%;
    border-color: var(--line);
    padding: 0 10px 0 0;
    font-size: min(0.875rem, 100cqi / var(--slots) / 5.4);
    text-align: center;
    text-align-last: center;
    cursor: pointer;
  }
  select:hover {
    border-color: var(--edge);
  }
  .slot::after {
    content: '';
    position: absolute;
    right: 7px;
    bottom: 19px;
    width: 8px;
    height: 5px;
    background: var(--muted);
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    pointer-events: none;
    forced-color-adjust: none;
  }

  .palette {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 6px 0;
    --peg: 44px;
    --columns: var(--colors);
    /* A long press would select the peg's letter. */
    -webkit-user-select: none;
    user-select: none;
  }
  .palette.many {
    --columns: var(--half);
  }
  .palette .crossed .peg {
    filter: grayscale(0.6);
    scale: 0.72;
  }
  .palette .crossed::after {
    content: '';
    position: absolute;
    width: 44px;
    border-top: 3px solid var(--ink);
    border-radius: 2px;
    rotate: -45deg;
  }
  .palette button:focus-visible {
    outline: none;
  }
  .palette button:focus-visible .peg {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
  .tools {
    display: flex;
    gap: 6px;
    margin-block: -4px;
  }
  /* The border keeps the target at full size while the button looks smaller. */
  .tools button.quiet {
    flex: 1;
    border-width: 5px 0;
    border-radius: 10px / 15px;
    background-clip: padding-box;
  }
  .tools button:not([aria-pressed='true']) {
    background-color: var(--inset);
    color: var(--ink);
  }
  .tools [aria-pressed='true']:focus {
    outline: 2px solid var(--ink);
  }
  @media (forced-colors: active) {
    .tools button.quiet {
      border-width: 1px;
    }
  }
  .actions {
    display: flex;
    gap: 10px;
  }
  .actions .primary {
    flex: 2;
    min-height: 48px;
  }

  /* With many slots there is no room for gaps, and a drop-down's arrow goes below its label. */
  .slots.many {
    --gap: 2px;
  }
  .slots.many select {
    border-color: transparent;
    padding: 0 0 8px;
    background: var(--inset) padding-box;
    font-size: min(0.875rem, 100cqi / var(--slots) / 4.1);
  }
  .slots.many .slot::after {
    right: calc(50% - 4px);
    bottom: 7px;
  }
  @container (max-width: 330px) {
    .slots {
      --gap: 4px;
    }
    .slots.many {
      --gap: 0px;
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .well .peg {
      animation: pop 120ms ease-out;
    }
    .palette button:active .peg {
      scale: 0.92;
    }
  }
  @keyframes pop {
    from {
      scale: 0.7;
    }
  }
`;
