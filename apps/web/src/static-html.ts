import { say, textOf } from '@codebreaker/messages';
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { guessTableStyles } from './board/guess-table.ts';
import { pairingStyles } from './board/pairing.ts';
import { guide } from './guide/article.ts';
import { gameHeader, guideHeader } from './shell/header.ts';
import { html, linked } from './ui/html.ts';
import { pegStyles } from './ui/peg.ts';
import { COACH_WORDS, loadWords } from './ui/words.ts';

await loadWords('common', 'game', 'guide', ...COACH_WORDS);

const GUIDE = 'how-to-play.html';

const TEMPLATES = {
  gameHeader,
  guideHeader,
  guide: guide(),
  gameDescription: html`<meta name="description" content=${say('guide.description')} />`,
  guideDescription: html`<meta name="description" content=${say('guide.guideDescription')} />`,
  noScript: html`<p>${linked(say('guide.noScript'), GUIDE)}</p>`,
  tooOld: html`<p role="alert">${linked(say('guide.tooOld'), GUIDE)}</p>`,
};

const TEXTS = {
  guideStyles: `<style>${[pegStyles, guessTableStyles, pairingStyles].join('')}</style>`,
  guideTitle: textOf(say('common.pageTitle', { title: say('guide.title') })),
};

/** Runs at build time: the parts of the pages that are plain HTML, from the same templates as the game. */
export function renderStatic(name: keyof typeof TEMPLATES | keyof typeof TEXTS): string {
  if (name === 'guideStyles' || name === 'guideTitle') return TEXTS[name];
  // Lit's comments are for hydration, which these pages do without.
  return collectResultSync(render(TEMPLATES[name])).replace(/<!--\/?lit-.*?-->/g, '');
}
