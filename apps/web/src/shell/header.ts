import { currentLanguage, LANGUAGES, say } from '@codebreaker/messages';
import { render, type TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { globeIcon } from '../ui/icons.ts';

// The name of the game is the same in every language.
const NAME = 'Codebreaker';

const brand = html`<a href="./"><img src="icon.svg" alt="" width="24" height="24" />${NAME}</a>`;

/** Whoever needs it cannot read the page, so it shows a globe, and each language's name for itself. */
const picker = () =>
  html`<span class="language">
    ${globeIcon}
    <select name="lang" aria-label=${say('common.language')} autocomplete="off" translate="no">
      ${Object.entries(LANGUAGES).map(
        ([tag, { name }]) =>
          html`<option value=${tag} lang=${tag} ?selected=${tag === currentLanguage()}>${name}</option>`,
      )}
    </select>
  </span>`;

const views = html`<div class="views">
  <a href="./" data-view="play">${say('guide.nav.play')}</a>
  <a href="./?daily" data-view="daily">${say('common.view.daily')}</a>
  <a href="./?view=train" data-view="train">${say('common.view.train')}</a>
  <a href="./?view=solver" data-view="solver">${say('common.view.solver')}</a>
  <a href="./?view=stats" data-view="stats">${say('common.view.stats')}</a>
</div>`;

const guideInNewTab = html`<a href="how-to-play.html" target="_blank" rel="noopener" title=${say('guide.newTab')}
  >${say('guide.title')}<span aria-hidden="true">&nbsp;↗&#xfe0e;</span></a
>`;
const guideOnShow = html`<a href="how-to-play.html" aria-current="page">${say('guide.title')}</a>`;

export const header = (page: 'game' | 'guide'): TemplateResult =>
  html`<header class="masthead">
    ${page === 'game' ? html`<h1 class="brand">${brand}</h1>` : html`<p class="brand">${brand}</p>`}
    <nav aria-label=${say('guide.nav')}>${views} ${page === 'game' ? guideInNewTab : guideOnShow}</nav>
    ${picker()}
  </header>`;

/** Puts the same template, in the player's language, in place of a part that the build wrote. */
export function rewrite(selector: string, template: TemplateResult): void {
  const fragment = new DocumentFragment();
  render(template, fragment);
  document.querySelector(selector)!.replaceWith(fragment);
}
