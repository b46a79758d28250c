import { html, type TemplateResult } from 'lit';

const brand = html`<a href="./"><img src="/icon.svg" alt="" width="24" height="24" />Codebreaker</a>`;

const views = html`<div class="views">
  <a href="./" data-view="play">Play</a>
  <a href="./?daily" data-view="daily">Daily</a>
  <a href="./?view=train" data-view="train">Train</a>
  <a href="./?view=solver" data-view="solver">Solver</a>
  <a href="./?view=stats" data-view="stats">Stats</a>
</div>`;

export const gameHeader: TemplateResult = html`<header class="masthead">
  <h1 class="brand">${brand}</h1>
  <nav aria-label="Main">
    ${views}
    <a href="how-to-play.html" target="_blank" rel="noopener" title="Opens in a new tab"
      >How to play<span aria-hidden="true">&nbsp;↗&#xfe0e;</span></a
    >
  </nav>
</header>`;

export const guideHeader: TemplateResult = html`<header class="masthead">
  <p class="brand">${brand}</p>
  <nav aria-label="Main">${views}<a href="how-to-play.html" aria-current="page">How to play</a></nav>
</header>`;
