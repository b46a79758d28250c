import { formatPhrase, type Code, type Game } from '@codebreaker/engine';
import { describeScore, describeTurn, describeWinner } from '@codebreaker/referee';
import { html, nothing, type TemplateResult } from 'lit';
import { codePegs, describeLastRow, phrase } from '../board/peg.ts';
import type { Worksheet } from '../board/worksheet.ts';
import { referee } from '../services/store.ts';
import './final-score.ts';
import type { MatchController } from './match-controller.ts';

/** What stands above the rows at each stage of a match. */
export function renderStage(table: MatchController, sheet: Worksheet): TemplateResult {
  const { match, game, stage, state, reasons } = table;
  const mover = match.players[match.turn]!;
  const other = match.players[1 - match.turn]!;
  const dismiss = (label: string) => html`<button class="primary" @click=${() => table.dismiss()}>${label}</button>`;
  const guess = (code: Code) => table.submit(code);
  const sequels = html`<div class="line">
    <button class="primary" @click=${async () => table.show(await referee.matches.rematch(match))}>Rematch</button>
    <button @click=${() => table.show(undefined)}>New match</button>
  </div>`;
  switch (stage) {
    case 'making':
      return html`<h2><bdi>${mover.name}</bdi>, make a code</h2>
        <p class="muted">
          ${other.strength ? 'The computer will be shown only the key pegs.' : 'Your pegs stay covered as you enter them.'}
        </p>
        ${sheet.form(match.rules, { guess, name: 'Your code', label: 'Hide the code', tools: false, isMasked: true })}`;
    case 'passing':
      return html`<div class="stack centered passing">
        <h2 class="headline">Pass the phone to <bdi>${mover.name}</bdi></h2>
        <p class="muted">The code is hidden. It stays hidden until this game is over.</p>
        ${dismiss('Start guessing')}
      </div>`;
    case 'breaking':
      return html`<h2><bdi>${mover.name}</bdi>, guess ${game!.clues.length + 1} of ${match.limit}</h2>
        ${sheet.form(match.rules, { guess })}`;
    case 'watching': {
      const why = match.awaits === 'guess' && reasons.at(-1);
      return html`<h2 tabindex="-1">${mover.name} is ${match.awaits === 'code' ? 'making a' : 'breaking the'} code</h2>
        <p class="inset">
          ${table.isStuck ? 'The computer cannot play without the coach. The match will wait.' : why ? phrase(match.rules, why) : 'Thinking…'}
        </p>`;
    }
    case 'result':
      return html`<h2>${describeTurn(match, match.games.at(-1)!)}</h2>
        ${renderSecret(game!)} ${dismiss('Next game')}`;
    default:
      if (state.isAbandoned)
        return html`<h2 class="headline">This match was ended early</h2>
          ${sequels}`;
      return html`<h2 class="headline">${describeWinner(match)}</h2>
        ${sequels}
        <cb-final-score .match=${match}></cb-final-score>
        <p>${describeTurn(match, match.games.at(-1)!)}</p>
        ${renderSecret(game!)}`;
  }
}

function renderSecret({ status, rules, secret }: Game) {
  return status === 'won' ? nothing : html`<p class="played secret">The code was ${codePegs(rules, secret!)}</p>`;
}

/** What a screen reader is told after a move. */
export function describeNews({ match, game, stage, reasons }: MatchController): string {
  if (stage === 'passing') return `Pass the phone to ${match.players[match.turn]!.name}.`;
  if (stage === 'making' || !game) return '';
  const why = reasons.at(-1);
  return [
    describeLastRow(game.rules, game.clues),
    why && formatPhrase(match.rules, why),
    game.status !== 'playing' && `${describeTurn(match, match.games.at(-1)!)} ${describeScore(match)}.`,
    match.awaits === 'nothing' && `${describeWinner(match)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
