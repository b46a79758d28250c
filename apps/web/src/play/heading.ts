import { hasLimit, kindOf, nameBoard, type HighScore, type Rules } from '@codebreaker/engine/parts';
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
    ${daily ? html`<cb-date-note .game=${game} .isOvertaken=${session.isOvertaken}></cb-date-note>` : nothing}`;
}
