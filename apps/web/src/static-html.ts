import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { guide } from './guide/article.ts';
import { guessTableStyles } from './board/guess-table.ts';
import { gameHeader, guideHeader } from './shell/header.ts';
import { pairingStyles } from './board/pairing.ts';
import { pegStyles } from './board/peg.ts';

const TEMPLATES = { gameHeader, guideHeader, guide };

/** Runs at build time: the parts of the pages that are plain HTML, from the same templates as the game. */
export function renderStatic(name: keyof typeof TEMPLATES | 'guideStyles'): string {
  if (name === 'guideStyles') return `<style>${[pegStyles, guessTableStyles, pairingStyles].join('')}</style>`;
  // Lit's comments are for hydration, which these pages do without.
  return collectResultSync(render(TEMPLATES[name])).replace(/<!--\/?lit-.*?-->/g, '');
}
