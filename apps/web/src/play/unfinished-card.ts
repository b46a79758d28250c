import type { Game } from '@codebreaker/engine';
import { describeGame } from '@codebreaker/engine/words/game';
import { plural } from '@codebreaker/engine/words';
import { html, nothing, type TemplateResult } from 'lit';
import { linkTo } from '../links/links.ts';
import { matchScore } from '../shell/match-score.ts';
import { referee } from '../services/store.ts';
import { foldedList } from '../ui/folded-list.ts';

/** All that waits to be played on, beside the game on screen. It reads storage, so it is not made at every render. */
export function unfinishedCard(current: Game, resume: (game: Game) => void): TemplateResult | typeof nothing {
  const match = referee.matches.unfinished()?.match;
  const buttons = [
    ...(match ? [offer('the match', matchScore(match), () => location.assign(linkTo({ view: 'match' })))] : []),
    ...referee.games
      .waiting(current)
      .map((game) => offer(describeGame(game), `${plural(game.clues.length, 'guess')} in`, () => resume(game))),
  ];
  return foldedList('Unfinished games', buttons);
}

function offer(name: string, progress: string | TemplateResult, resume: () => void) {
  return html`<button class="listed" @click=${resume}>
    Continue ${name} <span class="muted">(${progress})</span>
  </button>`;
}
