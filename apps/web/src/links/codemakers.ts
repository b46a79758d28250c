import type { Rules } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import type { TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { entry, listOf } from '../ui/lists.ts';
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
  return entry(links[way], html`${say(`game.way.${way}`)} <small>${say(`game.way.${way}.gist`)}</small>`);
}

/** The other ways to play, folded away. `more` goes below their links. */
export function waysToPlay(current: 'plain' | 'match' | 'dodger', { key }: Rules, more?: unknown): TemplateResult {
  const ways = (['plain', 'match', 'dodger', 'puzzles', 'riddle', 'sheet'] as const).filter((way) => way !== current);
  return html`<details class="fold">
    <summary>${say('game.ways')}</summary>
    <div class="stack">
      ${listOf(
        ways.map((way) => wayToPlay(way, key)),
        'entries',
      )}
      ${more}
    </div>
  </details>`;
}
