import type { Code, Game } from '@codebreaker/engine';
import { say, sentences, textOf, type Sentence } from '@codebreaker/messages';
import { describeScore, describeTurn, describeWinner, nameOfPlayer } from '@codebreaker/referee';
import { nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { training } from '../services/training.ts';
import { html } from '../ui/html.ts';
import { codePegs, describeLastRow } from '../ui/peg.ts';
import type { Worksheet } from '../board/worksheet.ts';
import { finalScore } from './final-score.ts';
import type { MatchController } from './match-controller.ts';

/** What stands above the rows at each stage of a match. */
export function renderStage(table: MatchController, sheet: Worksheet): TemplateResult {
  const { match, game, stage, state, reasons } = table;
  const mover = match.players[match.turn]!;
  const name = nameOfPlayer(mover);
  const other = match.players[1 - match.turn]!;
  const dismiss = (label: Sentence) => html`<button class="primary" @click=${() => table.dismiss()}>${label}</button>`;
  const guess = (code: Code) => table.submit(code);
  const sequels = html`<div class="line">
    <button class="primary" @click=${async () => table.show(await training.matches.rematch(match))}>
      ${say('match.rematch')}
    </button>
    <button @click=${() => table.show(undefined)}>${say('match.new')}</button>
  </div>`;
  switch (stage) {
    case 'making':
      return html`<h2>${say('match.makeCode', { name })}</h2>
        <p class="muted">${other.strength ? say('match.computerSees') : say('match.covered')}</p>
        ${sheet.form(match.rules, { guess, name: say('results.yourCode'), label: say('match.hide'), tools: false, isMasked: true })}`;
    case 'passing':
      return html`<div class="stack centered passing">
        <h2 class="headline">${say('match.pass', { name })}</h2>
        ${dismiss(say('match.startGuessing'))}
      </div>`;
    case 'breaking':
      return html`<h2>${say('match.guess', { name, row: game!.clues.length + 1, limit: match.limit })}</h2>
        ${sheet.form(match.rules, { guess })}`;
    case 'watching': {
      const why = match.awaits === 'guess' && reasons.at(-1);
      return html`<h2 tabindex="-1">${say('match.watching', { name, awaits: match.awaits })}</h2>
        <p class="inset">${table.isStuck ? say('match.stuck') : why || say('common.thinking')}</p>`;
    }
    case 'result':
      return html`<h2>${describeTurn(match, match.games.at(-1)!)}</h2>
        ${renderSecret(game!)} ${dismiss(say('match.nextGame'))}`;
    default:
      if (state.isAbandoned)
        return html`<h2 class="headline">${say('match.endedEarly')}</h2>
          ${sequels}`;
      return html`<h2 class="headline">${describeWinner(match)}</h2>
        ${sequels} ${guard([match], () => finalScore(match))}
        <p>${describeTurn(match, match.games.at(-1)!)}</p>
        ${renderSecret(game!)}`;
  }
}

function renderSecret({ status, rules, secret }: Game) {
  return status === 'won'
    ? nothing
    : html`<p class="spread played secret">${say('review.codeWas')} ${codePegs(rules, secret!)}</p>`;
}

/** What a screen reader is told after a move. */
export function describeNews({ match, game, stage, reasons }: MatchController): string {
  const stop = (words: Sentence) => say('common.stop', { words });
  if (stage === 'passing') return textOf(stop(say('match.pass', { name: nameOfPlayer(match.players[match.turn]!) })));
  if (stage === 'making' || !game) return '';
  const result =
    game.status !== 'playing' && sentences(describeTurn(match, match.games.at(-1)!), stop(describeScore(match)));
  const winner = match.awaits === 'nothing' && stop(describeWinner(match));
  return textOf(sentences(describeLastRow(game.rules, game.clues), reasons.at(-1), result, winner));
}
