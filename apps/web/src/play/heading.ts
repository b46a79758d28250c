import type { Rules } from '@codebreaker/engine';
import { isReplay } from '@codebreaker/engine/game-kind';
import { boardTitle, describeRules, nameBoard } from '@codebreaker/engine/words/board';
import { localDate } from '@codebreaker/engine/calendar';
import { explainNoStreak } from '@codebreaker/engine/stakes';
import type { HighScore } from '@codebreaker/engine/results/high-score';
import { nameTurn } from '@codebreaker/engine/words/game';
import { list, say } from '@codebreaker/messages';
import type { GameState } from '@codebreaker/referee';
import { nothing, type TemplateResult } from 'lit';
import { boardPicker } from '../shell/board-picker.ts';
import { html } from '../ui/html.ts';

/** Which game this is, and how far it has come. Before and after a daily, the streak matters more. */
export function heading(
  { game, wantsToday }: GameState,
  { record, streak }: { record?: HighScore; streak?: number },
  pick: (rules: Rules) => void,
): TemplateResult {
  const { rules, daily, status, clues } = game;
  const kind = isReplay(game) ? 'replay' : game.origin;
  const isPlain = kind === 'random' || kind === 'picked';
  // The turn beside it says the limit.
  const board = [boardTitle(rules), describeRules({ ...rules, limit: Infinity })];
  const label = list('dots', isPlain ? board : [say('game.kind', { kind }), daily ?? nameBoard(rules)]);
  const standing =
    status === 'playing' ? nameTurn(rules, clues.length + 1) : record && say('game.record', { score: record.score });
  const showsStreak = streak !== undefined && (status !== 'playing' || clues.length === 0);
  return html`<div class="beside heading">
      ${boardPicker(rules, pick, label)}
      <span class="muted">${showsStreak ? say('game.streak', { streak }) : standing}</span>
    </div>
    ${daily ? dateNote({ game, wantsToday }) : nothing}`;
}

/** Says what a daily game will not count for while it can still be left, and when today's is another. */
function dateNote({ game, wantsToday }: GameState) {
  const isFresh = game.status === 'playing' && game.clues.length === 0;
  const isToday = game.daily === localDate(new Date());
  const note = wantsToday && !isToday ? say('game.newDaily') : isFresh && explainNoStreak(game);
  if (!note) return nothing;
  return html`<p class="inset">${note} ${isToday ? nothing : html`<a href="./?daily">${say('game.toToday')}</a>`}</p>`;
}
