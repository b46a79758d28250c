import { css } from 'lit';

export const matchStyles = css`
  :host {
    overflow-wrap: anywhere;
  }
  .passing {
    padding-block: 48px;
  }
  .primary {
    min-height: 46px;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(10.5rem, 100%), 1fr));
    align-items: center;
    gap: 8px 10px;
    min-width: 0;
    margin: 0;
    border: 0;
    padding: 0;
  }
  legend {
    padding: 0 0 4px;
    font-weight: 600;
  }
  legend .muted {
    font-weight: 400;
  }
  .line > .games {
    flex: 0 0 5rem;
  }
  .played {
    gap: 4px 10px;
  }
  .secret {
    justify-content: start;
    --peg: 34px;
  }
  .reasons {
    display: grid;
    gap: 8px;
    padding-inline-start: 1.75rem;
    list-style: decimal;
  }
`;
