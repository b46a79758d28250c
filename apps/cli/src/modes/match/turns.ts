import type { Code } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { say } from '@codebreaker/messages';
import {
  describeScore,
  describeStrength,
  describeTurn,
  explainScoring,
  isSameLine,
  moverOf,
  nameOfPlayer,
  type MatchMove,
  type MatchSession,
  type Outcome,
} from '@codebreaker/referee';
import type { Board } from '../../board/board.ts';
import { openBoard, playTurns, type Act, type Turn } from '../../board/loop.ts';
import type { App } from '../../context.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { PIN_KEY, renderPalette, renderTitle } from '../../render/board.ts';
import type { Screen } from '../../terminal/screen.ts';
import { printEnd, printGameOver } from './results.ts';

/** Returns whether the match reached its end. */
export async function playMatch(app: App, prompt: Prompt, session: MatchSession): Promise<boolean> {
  const { screen } = app;
  const { rules, limit } = session.state.match;
  const board = await openBoard(app, prompt, { rules, limit });
  const finished = () => session.state.match.games.filter(({ game }) => game.status !== 'playing');
  let scored = finished().length;
  let announced = 0;

  function next(): Turn | Act {
    const { state } = session;
    if (announced <= scored) printPairing(screen, board, session, (announced = scored + 1));
    const name = nameOfPlayer(moverOf(state)!);
    if (moverOf(state)!.strength) return () => moveComputer(state);
    const play = (code: Code) => move({ kind: 'code', code }, state);
    const { awaits, games } = state.match;
    if (awaits === 'code') return { question: say('match.typeCode', { name }), isHidden: true, play };
    const label = say('match.guess', { name, row: games.at(-1)!.game.clues.length + 1, limit });
    const giveUp = { meaning: say('match.word.quit'), act: () => move({ kind: 'give-up' }, state) };
    return { question: say('common.label', { label }), play, giveUp };
  }

  /** Two computers could play on for minutes, so Ctrl-C is listened for before each move. */
  async function moveComputer(meantFor: MatchSession['state']): Promise<Outcome | 'leave'> {
    await board.linger();
    return prompt.hasEnded() ? 'leave' : move({ kind: 'computer' }, meantFor);
  }

  async function move(made: MatchMove, meantFor: MatchSession['state']): Promise<Outcome> {
    const outcome = await session.play(made, meantFor);
    if (outcome.result !== 'made') return outcome;
    const { match } = session.state;
    if (meantFor.match.awaits === 'guess' && made.kind !== 'give-up') {
      const row = match.games.at(-1)!.game.clues.length;
      const why = await app.referee.matches.reasonFor(match, row - 1);
      if (why) screen.say(say('match.why', { row, why }));
      // In lines, the computer's reasons make one list, above its board.
      if (board.isLive || made.kind !== 'computer' || match.awaits !== 'guess') showRows(board, session);
    }
    await scoreFinished();
    return outcome;
  }

  async function scoreFinished(): Promise<void> {
    if (finished().length > scored) board.finish();
    for (const over of finished().slice(scored)) await printGameOver(app, session.state.match, over);
    scored = finished().length;
  }

  async function showNews(): Promise<void> {
    if (!session.isOver) screen.say(screen.style.accent(say('terminal.movedOn')));
    await scoreFinished();
    if (announced > scored && session.state.match.awaits === 'guess') showRows(board, session);
  }

  printIntroduction(screen, board, session);
  for (const [place, over] of finished().entries())
    screen.say(say('match.pastGame', { number: place + 1, turn: describeTurn(session.state.match, over) }));
  if (scored > 0 && !session.isOver) screen.say(say('common.soFar', { what: describeScore(session.state.match) }));
  const isOver = await playTurns(screen, board, { rules, session, next, showNews });
  board.finish();
  if (!isOver && session.isSaved) suggestResuming(app, session);
  else if (session.state.isAbandoned) screen.say(say('match.endedEarly'));
  else if (isOver) await printEnd(app, session.state.match);
  return isOver && !session.state.isAbandoned;
}

/** By itself, --resume takes the match that was begun last. */
function suggestResuming(app: App, { state }: MatchSession): void {
  const all = app.referee.matches.all();
  const place = all.findIndex((other) => isSameLine(other, state));
  const isLatest = place === -1 || place === all.findLastIndex(moverOf);
  app.suggest(say('match.saved'), isLatest ? 'match --resume' : `match --number ${place + 1}`);
}

function printIntroduction(screen: Screen, board: Board, { state: { match }, isOver }: MatchSession): void {
  const { rules, length, players } = match;
  screen.say(renderTitle(screen, rules, say('match.title', { length, board: nameBoard(rules) })));
  board.spellOut(...renderPalette(screen, rules), !isOver && PIN_KEY);
  if (!isOver) screen.say(explainScoring(rules), screen.style.dim(say('match.keys')));
  for (const player of players) {
    const { strength } = player;
    if (strength)
      screen.say(say('match.introduce', { name: nameOfPlayer(player), strength, plays: describeStrength(strength) }));
  }
}

function printPairing(screen: Screen, board: Board, session: MatchSession, number: number): void {
  const { players, length, awaits, turn } = session.state.match;
  const maker = awaits === 'code' ? turn : 1 - turn;
  const names = { maker: nameOfPlayer(players[maker]!), breaker: nameOfPlayer(players[1 - maker]!) };
  const title = say('match.game', { number, length });
  screen.say('', say('common.defined', { term: title, meaning: say('match.pairing', names) }));
  if (awaits === 'guess') showRows(board, session);
}

function showRows(board: Board, { state: { match } }: MatchSession): void {
  board.showRows(match.games.at(-1)!.game.clues);
}
