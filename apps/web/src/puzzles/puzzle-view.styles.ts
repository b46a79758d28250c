import { css } from 'lit';

export const puzzleStyles = css`
  .puzzle {
    gap: 8px;
  }
  .notes {
    gap: 4px;
  }
  .undo {
    justify-self: end;
  }
  .tray,
  cb-guess-form,
  .objection,
  cb-slide,
  .result {
    scroll-margin: 8px;
  }
  .objection {
    border-inline-start: 3px solid var(--slip);
  }
  .answer .code {
    padding: var(--margins);
  }
  .result {
    gap: 8px;
    padding-top: 8px;
    text-align: center;
  }
  .footer {
    position: static;
  }

  /* On a phone the two cards are one, so that the rows can stay in view above the notes. */
  @media (width < 54rem) and (min-height: 40rem) {
    .joined {
      display: flex;
      flex-direction: column;
      gap: 8px;
      border: 1px solid var(--line);
      border-inline-width: var(--card-side);
      border-radius: var(--card-radius);
      padding: 12px var(--card-padding);
      background: var(--card);
    }
    .joined > .card {
      display: contents;
    }
    .joined .tray {
      position: sticky;
      top: 4px;
      z-index: 1;
      box-shadow: 0 0 0 4px var(--card);
    }
  }
`;
