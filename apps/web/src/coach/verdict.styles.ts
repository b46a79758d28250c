import { css } from 'lit';

export const verdictStyles = css`
  .Best {
    color: var(--best);
  }
  .Slip {
    color: var(--slip);
  }
  .Blunder {
    color: var(--alert);
  }
`;
