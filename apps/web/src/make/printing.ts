import { say, textOf } from '@codebreaker/messages';
import type { Opener } from '@codebreaker/referee/print';
import { css } from 'lit';
import { encode } from 'uqr';
import { absoluteLink, linkTo } from '../links/links.ts';

export const OPENER: Opener = {
  openingOf: (id) => absoluteLink(linkTo({ puzzle: id })),
  // The lowest error correction leaves the largest squares, which is what a photocopy needs.
  qrCodeOf: (link) => encode(link, { ecc: 'L', boostEcc: true, border: 0 }).data,
};

/**
 * The paper is a part of this page, and the only part that is printed. So the browser's own Print never shows the form,
 * with its answer, and no frame has to be printed, which phones get wrong.
 */
const PRINT_STYLES = css`
  @page {
    margin: 12mm;
  }
  @media screen {
    #paper {
      display: none;
    }
  }
  @media print {
    :root:root,
    :root > body {
      max-width: none;
      padding: 0;
      background: #fff;
      color: #000;
      color-scheme: light;
    }
    body > :not(#paper) {
      display: none !important;
    }
  }
`;

document.adoptedStyleSheets = [...document.adoptedStyleSheets, PRINT_STYLES.styleSheet!];
const paper = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'paper' }));
// Closed, since it only repeats the preview, and nothing but the printer has a use for it.
const root = paper.attachShadow({ mode: 'closed' });

/** Sets what printing gives: a whole HTML file, or nothing. */
export function setPaper(page: string | undefined): void {
  root.innerHTML = page ?? textOf(say('print.nothingYet'));
}
