import type { Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import type { TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { linkTo } from './links.ts';

type Way = 'plain' | 'match' | 'dodger' | 'puzzles' | 'riddle' | 'sheet';

export function wayToPlay(way: Way, board = ''): TemplateResult {
  const links: Record<Way, string> = {
    plain: linkTo({ board }),
    match: linkTo({ view: 'match', board }),
    dodger: linkTo({ view: 'dodger', board }),
    puzzles: './?view=puzzles',
    riddle: './?view=make',
    sheet: './?view=make&sheet',
  };
  return html`<li>
    <a class="entry" href=${links[way]}
      ><span>${say(`game.way.${way}`)} <small>${say(`game.way.${way}.gist`)}</small></span></a
    >
  </li>`;
}

/** The other ways to play, folded away. `more` goes below their links. */
export function waysToPlay(current: 'plain' | 'match' | 'dodger', { key }: Rules, more?: unknown): TemplateResult {
  const ways = (['plain', 'match', 'dodger', 'puzzles', 'riddle', 'sheet'] as const).filter((way) => way !== current);
  return html`<details class="fold">
    <summary>${say('game.ways')}</summary>
    <div class="stack">
      <ul class="entries">
        ${ways.map((way) => wayToPlay(way, key))}
      </ul>
      ${more}
    </div>
  </details>`;
}
