import { css } from 'lit';

/** Lists of links that each fill a line. */
export const linkStyles = css`
  .entries {
    list-style: none;
  }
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
`;
