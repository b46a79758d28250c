import {
  explainNoStreak,
  hasLimit,
  kindOf,
  localDate,
  nameBoard,
  type HighScore,
  type Rules,
} from '@codebreaker/engine';
import type { Session } from '@codebreaker/referee';
import { html, nothing, type TemplateResult } from 'lit';
import '../board/board-picker.ts';

/** Which game this is, and how far it has come. */
export function heading(session: Session, record: HighScore | undefined, pick: (rules: Rules) => void): TemplateResult {
  const { game } = session;
  const { rules, daily, status, clues } = game;
  const kind = kindOf(game).label || (daily && 'daily');
  const label = kind ? `${kind[0]!.toUpperCase()}${kind.slice(1)} · ${daily ?? nameBoard(rules)}` : '';
  const progress = `Guess ${clues.length + 1}${hasLimit(rules) ? ` of ${rules.limit}` : ''}`;
  return html`<div class="heading">
      <cb-board-picker
        .rules=${rules}
        .label=${label}
        @pick=${({ detail }: CustomEvent<Rules>) => pick(detail)}
      ></cb-board-picker>
      <span class="muted">${status === 'playing' ? progress : record && `Best: ${record.score}`}</span>
    </div>
    ${dateNote(session)}`;
}

/** Says what a daily game will not count for while it can still be left, and when today's is another. */
function dateNote({ game, isOvertaken }: Session) {
  const isFresh = game.status === 'playing' && game.clues.length === 0;
  const note = isOvertaken ? 'A new daily code is out.' : isFresh && explainNoStreak(game);
  if (!note) return nothing;
  const isToday = game.daily === localDate(new Date());
  return html`<p class="inset">${note} ${isToday ? nothing : html`<a href="./?daily">Go to today's</a>`}</p>`;
}
