import { css } from 'lit';

export const guessFormStyles = css`
  form.stack {
    gap: 8px;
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
    counter-reset: slot;
    --gap: 8px;
    --peg: min(52px, 100cqi / var(--slots) - 8px);
  }
  .slot {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
  }
  .well,
  .palette button {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 0;
  }
  .well {
    width: 100%;
    min-height: var(--target);
    /* A sideways drag moves the peg, and not the page. */
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
  }
  /* A view has the slots numbered for as long as its words may speak of them. */
  .well::before {
    content: counter(slot);
    counter-increment: slot;
    display: var(--slot-numbers, none);
    position: absolute;
    top: -3px;
    left: max(0px, 50% - var(--peg) / 2 - 9px);
    color: var(--muted);
    font-size: 12px;
    line-height: 1;
  }
  .well .peg {
    cursor: grab;
  }
  .well[data-dragged] {
    z-index: 1;
  }
  .well[data-target] {
    border-radius: 14px;
    background: var(--inset);
  }
  .peg.covered {
    background: var(--muted);
    color: var(--on-ink);
  }
  .hole {
    width: var(--peg);
    height: var(--peg);
    border: 1px solid var(--line);
    border-radius: 50%;
    background: var(--inset);
    box-shadow: inset 0 3px 5px #0003;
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
    width: min(100%, 5rem);
    /* It is a full-size target that takes the room of a caption. */
    margin-block: -4px -12px;
    border: 0;
    padding: 0 10px 0 0;
    background: none;
    color: var(--muted);
    font-size: min(0.8125rem, 100cqi / var(--slots) / 5.4);
    text-align: center;
    text-align-last: center;
    cursor: pointer;
  }
  select:is(:hover, :focus) {
    color: var(--ink);
  }
  select:focus-visible {
    outline-offset: -8px;
  }
  option {
    background: var(--card);
    color: var(--ink);
  }
  .slot::after {
    content: '';
    position: absolute;
    right: max(4px, 50% - 2.125rem);
    bottom: 7px;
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
    --peg: min(44px, 100cqi / var(--columns) - 4px);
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
    outline-offset: 0;
  }
  .palette .erase {
    justify-self: center;
    width: var(--target);
    background: var(--inset);
  }
  .palette .erase svg {
    width: 22px;
    height: 22px;
  }
  .actions {
    display: flex;
    gap: 10px;
  }
  ::slotted([slot='action']) {
    flex: 1.2;
    min-width: min-content !important;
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
    padding: 0 0 8px;
    font-size: min(0.875rem, 100cqi / var(--slots) / 4.1);
  }
  .slots.many .slot::after {
    right: calc(50% - 4px);
    bottom: -2px;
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
      animation: drop 140ms ease-in;
    }
    .palette button:active .peg {
      scale: 0.92;
    }
  }
  @keyframes drop {
    from {
      transform: translateY(-14px) scale(1.15);
    }
  }
`;
