import { say, textOf } from '@codebreaker/messages';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { guessTableStyles } from './board/guess-table.ts';
import { pairingStyles } from './board/pairing.ts';
import { guide } from './guide/article.ts';
import { header } from './shell/header.ts';
import { LANGUAGE_KEY } from './shell/language.ts';
import { html, linked } from './ui/html.ts';
import { pegStyles } from './ui/peg.ts';

export { loadedCatalogs } from '@codebreaker/messages/loaded';

const GUIDE = 'how-to-play.html';

const PARTS = {
  gameHeader: () => header('game'),
  guideHeader: () => header('guide'),
  guide,
  gameDescription: () => html`<meta name="description" content=${say('guide.description')} />`,
  guideDescription: () => html`<meta name="description" content=${say('guide.guideDescription')} />`,
  noScript: () => html`<p>${linked(say('guide.noScript'), GUIDE)}</p>`,
  tooOld: () => html`<p role="alert">${linked(say('guide.tooOld'), GUIDE)}</p>`,
  guideStyles: () => `<style>${[pegStyles, guessTableStyles, pairingStyles].join('')}</style>`,
  guideTitle: () => textOf(say('common.pageTitle', { title: say('guide.title') })),
  // The page is written in English. This runs before it is drawn, and hides it from one who reads another language.
  veil: () => `<script>
    try { var kept = localStorage.getItem('${LANGUAGE_KEY}') } catch (blocked) {}
    if (!/^en/i.test(new URLSearchParams(location.search).get('lang') || kept || navigator.language))
      document.documentElement.className = 'veiled';
  </script>`,
};

/** Runs at build time: the parts of the pages that are plain HTML, from the same templates as the game. */
export function renderStatic(name: keyof typeof PARTS): string {
  const part = PARTS[name]();
  // Lit's comments are for hydration, which these pages do without.
  return typeof part === 'string' ? part : collectResultSync(render(part)).replace(/<!--\/?lit-.*?-->/g, '');
}
