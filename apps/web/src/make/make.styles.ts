import { css } from 'lit';

export const makeStyles = css`
  [tabindex='-1']:focus {
    outline: none;
  }
  .way {
    scroll-margin: 12px;
  }
  .line.even > * {
    flex: 1 1 11rem;
  }
  progress {
    flex: 1;
    min-width: 0;
    height: var(--target);
    accent-color: var(--bar);
  }
  .clues {
    gap: 10px;
    --peg: 32px;
  }
  .clues li {
    gap: 2px 12px;
  }
  .clues li > :last-child {
    flex: 1 1 9rem;
    font-size: 0.9375rem;
  }
`;
