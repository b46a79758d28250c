import { css } from 'lit';
import { pegStyles } from './peg.ts';

/** Buttons, fields, dialogs and links, for every shadow root. */
export const controlStyles = css`
  ${pegStyles}
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }
  h2,
  h3,
  h4,
  figure,
  p,
  ul,
  ol,
  dl,
  dd {
    margin: 0;
    padding: 0;
  }
  h2 {
    font-size: 1.125rem;
  }
  h3 {
    font-size: 1rem;
  }
  h2[tabindex] {
    outline: none;
  }
  ul,
  ol {
    list-style: none;
  }
  .bulleted {
    list-style: disc;
    padding-inline-start: 1.1rem;
  }
  a {
    color: inherit;
  }
  /* A player's name may be one long word. */
  bdi {
    overflow-wrap: anywhere;
  }
  /* Safari does not count the focus as visible when a script moves it after a click, even for someone now typing. */
  :focus-visible,
  a.button:focus,
  button.primary:focus {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }

  button,
  select,
  input,
  textarea {
    min-width: 0;
    max-width: 100%;
    min-height: var(--target);
    border: 1px solid var(--edge);
    border-radius: 10px;
    padding: 0 12px;
    background: var(--card);
    color: inherit;
    font: inherit;
  }
  button {
    min-width: var(--target);
    border-color: var(--line);
    padding: 0 16px;
    font-weight: 600;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover {
    border-color: var(--edge);
  }
  button:is(:disabled, [aria-disabled='true']) {
    color: var(--muted);
    cursor: default;
  }
  a.button {
    display: grid;
    place-items: center;
    min-height: 48px;
    border: 1px solid var(--line);
    border-radius: 10px;
    padding: 4px 16px;
    font-weight: 600;
    text-align: center;
    text-decoration: none;
  }
  :is(a, button):is(.primary, .filled) {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--on-ink);
  }
  button.bare {
    border: 0;
    padding: 0;
    background: none;
    font-weight: 400;
  }
  button.quiet {
    border-color: transparent;
    padding: 0 8px;
    background: none;
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 500;
  }
  button.quiet:hover {
    color: var(--ink);
  }
  button.quiet:is([aria-pressed='true'], [aria-expanded='true']) {
    background: var(--ink);
    color: var(--on-ink);
  }
  button.chooser {
    display: flex;
    align-items: center;
    gap: 4px;
    border: 0;
    padding-inline-start: 0;
    text-align: start;
  }
  .chooser svg {
    flex: none;
  }
  summary {
    min-height: var(--target);
    padding-block: calc((var(--target) - 1.45em) / 2);
    cursor: pointer;
  }
  .fold > summary {
    font-weight: 600;
  }
  .fold[open] {
    padding-bottom: 12px;
  }
  label {
    display: grid;
    gap: 4px;
    font-size: 0.875rem;
  }
  label > :is(input, select, textarea) {
    width: 100%;
    font-size: 1rem;
  }
  label.check {
    display: flex;
    align-items: center;
    gap: 10px;
    min-height: var(--target);
    cursor: pointer;
  }
  label.check input {
    flex: none;
    width: 22px;
    height: 22px;
    min-height: 0;
    margin: 0;
    accent-color: var(--ink);
  }
  dialog {
    width: 26rem;
    max-width: calc(100vw - 12px);
    border: 1px solid var(--line);
    border-radius: 16px;
    padding: max(12px, var(--card-padding));
    background: var(--card);
    color: inherit;
  }
  dialog::backdrop {
    background: #0007;
  }

  /* Links that each fill a line. */
  .entries > li + li {
    border-top: 1px solid var(--line);
  }
  a.entry {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 10px;
    min-height: var(--target);
    border-radius: 8px;
    padding: 6px;
    margin-inline: -6px;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a.entry:hover,
  a.entry[aria-current='true'] {
    background: color-mix(in srgb, var(--bar) 14%, transparent);
  }
  a.entry > :first-child {
    flex: 1 1 7rem;
  }
  a.entry small {
    display: block;
    color: var(--muted);
    font-size: 0.8125rem;
  }
  a.entry::after {
    content: '';
    width: 6px;
    height: 6px;
    border: solid var(--muted);
    border-width: 1.5px 1.5px 0 0;
    rotate: 45deg;
  }
  a.entry:dir(rtl)::after {
    rotate: -135deg;
  }

  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
      transition: none !important;
    }
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      outline: 2px solid Highlight;
    }
  }
`;
