import { css } from 'lit';

export const slideCardStyles = css`
  :host {
    display: grid;
  }
  .inset {
    position: relative;
    background: color-mix(in srgb, var(--lit, var(--bar)) 14%, var(--card));
  }
  .inset.supposed {
    outline-offset: -2px;
  }
  .title {
    font-size: 0.8125rem;
    font-weight: 600;
    color: color-mix(in srgb, var(--lit, var(--bar)) 60%, var(--ink));
  }
  .right .title {
    color: color-mix(in srgb, var(--best) 80%, var(--ink));
  }
  .right .title span:first-child::before {
    content: '✓ ';
  }
  .inset.wrong {
    --lit: var(--alert);
  }
  .said {
    --peg: 21px;
    line-height: 1.5;
  }
  .said .code {
    margin-block: -2px 0;
  }
  .grounds,
  .supposition {
    font-size: 0.8125rem;
  }
  .supposition {
    font-weight: 600;
  }
  .inset > button,
  .options,
  .splits {
    margin-top: 6px;
  }
  .options {
    --peg: 30px;
    gap: 4px;
  }
  .options button {
    flex: 1;
    min-width: 0;
    padding-inline: 0;
  }
  /* Each button stands under its slot in the form. */
  .options.where {
    display: grid;
    grid-template-columns: repeat(var(--slots), minmax(0, 1fr));
  }
  .options .bare {
    min-width: 36px;
  }
  .bare .peg {
    outline: 2px dashed var(--bar);
    outline-offset: 2px;
  }
  .line-up p {
    gap: 0 12px;
    min-height: 29px;
    font-size: 0.8125rem;
  }
  .line-up .number {
    min-width: 3.2em;
  }
  .line-up .code {
    gap: 8px;
  }
  .line-up .keys {
    --shrink: 0.58;
  }
  .swaps {
    --peg: 20px;
    gap: 4px 8px;
    margin-top: 4px;
  }
  .swaps .tally {
    width: 16px;
  }
  .swaps button {
    padding: 0 7px;
  }
  .swapped {
    padding-bottom: 2px;
    border-bottom: 2px solid var(--ink);
    border-radius: 0;
  }
  .swaps .code {
    align-items: start;
  }
  .fails .code {
    opacity: 0.45;
  }
`;
