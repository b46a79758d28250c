import type { Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { localDate } from '@codebreaker/engine/calendar';
import { explainNoStreak } from '@codebreaker/engine/stakes';
import { kindOf } from '@codebreaker/engine/game-kind';
import type { HighScore } from '@codebreaker/engine/results/high-score';
import { hasLimit } from '@codebreaker/engine/rules';
import { plural } from '@codebreaker/engine/words';
import type { GameState } from '@codebreaker/referee';
import { capitalize } from '@codebreaker/solver/words';
import { html, nothing, type TemplateResult } from 'lit';
import '../shell/board-picker.ts';

/** Which game this is, and how far it has come. Before and after a daily, the streak matters more. */
export function heading(
  { game, wantsToday }: GameState,
  { record, streak }: { record?: HighScore; streak?: number },
  pick: (rules: Rules) => void,
): TemplateResult {
  const { rules, daily, status, clues } = game;
  const kind = kindOf(game).label || (daily && 'daily');
  const label = kind ? `${capitalize(kind)} · ${daily ?? nameBoard(rules)}` : '';
  const progress = `Guess ${clues.length + 1}${hasLimit(rules) ? ` of ${rules.limit}` : ''}`;
  const standing = status === 'playing' ? progress : record && `Record: ${plural(record.score, 'guess')}`;
  return html`<div class="heading">
      <cb-board-picker
        .rules=${rules}
        .label=${label}
        @pick=${({ detail }: CustomEvent<Rules>) => pick(detail)}
      ></cb-board-picker>
      <span class="muted"
        >${streak === undefined || (status === 'playing' && clues.length > 0) ? standing : `Streak: ${plural(streak, 'day')}`}</span
      >
    </div>
    ${daily ? dateNote({ game, wantsToday }) : nothing}`;
}

/** Says what a daily game will not count for while it can still be left, and when today's is another. */
function dateNote({ game, wantsToday }: GameState) {
  const isFresh = game.status === 'playing' && game.clues.length === 0;
  const isToday = game.daily === localDate(new Date());
  const note = wantsToday && !isToday ? 'A new daily code is out.' : isFresh && explainNoStreak(game);
  if (!note) return nothing;
  return html`<p class="inset">${note} ${isToday ? nothing : html`<a href="./?daily">Go to today's</a>`}</p>`;
}
