import type { Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { kindOf } from '@codebreaker/engine/game-kind';
import type { HighScore } from '@codebreaker/engine/results/high-score';
import { hasLimit } from '@codebreaker/engine/rules';
import { plural } from '@codebreaker/engine/words';
import type { GameState } from '@codebreaker/referee';
import { capitalize } from '@codebreaker/solver/words/grammar';
import { html, nothing, type TemplateResult } from 'lit';
import '../shell/board-picker.ts';
import './date-note.ts';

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
    ${daily ? html`<cb-date-note .game=${game} .wantsToday=${wantsToday}></cb-date-note>` : nothing}`;
}
