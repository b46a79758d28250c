import type { Game } from '@codebreaker/engine';
import { describeGame } from '@codebreaker/engine/words/game';
import { say, type Sentence } from '@codebreaker/messages';
import { describeScore } from '@codebreaker/referee';
import { nothing, type TemplateResult } from 'lit';
import { linkTo } from '../links/links.ts';
import { referee } from '../services/store.ts';
import { training } from '../services/training.ts';
import { foldedList } from '../ui/folded-list.ts';
import { html } from '../ui/html.ts';

/** All that waits to be played on, beside the game on screen. It reads storage, so it is not made at every render. */
export function unfinishedCard(current: Game, resume: (game: Game) => void): TemplateResult | typeof nothing {
  const match = training.matches.unfinished()?.match;
  const buttons = [
    ...(match
      ? [offer(say('game.theMatch'), describeScore(match), () => location.assign(linkTo({ view: 'match' })))]
      : []),
    ...referee.games
      .waiting(current)
      .map((game) =>
        offer(describeGame(game), say('common.guesses', { count: game.clues.length }), () => resume(game)),
      ),
  ];
  return foldedList(say('game.unfinished'), buttons);
}

function offer(name: Sentence, progress: Sentence, resume: () => void) {
  return html`<button class="listed" @click=${resume}>
    ${say('game.continue', { name })} <span class="muted">(${progress})</span>
  </button>`;
}
