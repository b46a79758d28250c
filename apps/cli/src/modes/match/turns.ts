import type { Code } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import {
  describeScore,
  describeTurn,
  explainScoring,
  isSameLine,
  moverOf,
  STRENGTH_WORDS,
  type MatchMove,
  type MatchSession,
  type Outcome,
} from '@codebreaker/referee';
import type { Board } from '../../board/board.ts';
import { openBoard, playTurns, type Act, type Turn } from '../../board/loop.ts';
import type { App } from '../../context.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { PIN_KEY, renderPalette, renderPhrase, renderTitle } from '../../render/board.ts';
import type { Screen } from '../../terminal/screen.ts';
import { printEnd, printGameOver } from './results.ts';

const KEYS = 'At a guess, quit gives up that game. Ctrl-C leaves, and keeps the match for later.';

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
    const { name, strength } = moverOf(state)!;
    if (strength) return () => moveComputer(state);
    const play = (code: Code) => move({ kind: 'code', code }, state);
    const { awaits, games } = state.match;
    if (awaits === 'code') return { question: `${name}, type your code (it stays hidden): `, isHidden: true, play };
    return {
      question: `${name}, guess ${games.at(-1)!.game.clues.length + 1} of ${limit}: `,
      play,
      giveUp: { meaning: 'give up this game, which scores as unbroken', act: () => move({ kind: 'give-up' }, state) },
    };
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
      const why = await app.referee().matches.reasonFor(match, row - 1);
      if (why) screen.say(`Row ${row}: ${renderPhrase(screen, rules, why)}`);
      // In lines, the computer's reasons make one list, above its board.
      if (prompt.terminal || made.kind !== 'computer' || match.awaits !== 'guess') showRows(board, session);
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
    if (!session.isOver) screen.say(screen.style.accent('This match has gone on in another terminal.'));
    await scoreFinished();
    if (announced > scored && session.state.match.awaits === 'guess') showRows(board, session);
  }

  printIntroduction(screen, board, session);
  for (const [place, over] of finished().entries())
    screen.say(`Game ${place + 1}: ${describeTurn(session.state.match, over)}`);
  if (scored > 0 && !session.isOver) screen.say(`So far: ${describeScore(session.state.match)}`);
  const isOver = await playTurns(screen, board, { rules, session, next, showNews });
  board.finish();
  if (!isOver && session.isSaved) suggestResuming(app, session);
  else if (session.state.isAbandoned) screen.say('The match was ended early, with no winner.');
  else if (isOver) await printEnd(app, session.state.match);
  return isOver && !session.state.isAbandoned;
}

/** By itself, --resume takes the match that was begun last. */
function suggestResuming(app: App, { state }: MatchSession): void {
  const all = app.referee().matches.all();
  const place = all.findIndex((other) => isSameLine(other, state));
  const flag = place === -1 || place === all.findLastIndex(moverOf) ? '--resume' : `--number ${place + 1}`;
  app.screen.suggest('The match is saved. To continue it', app.commandLine(`match ${flag}`));
}

function printIntroduction(screen: Screen, board: Board, { state: { match }, isOver }: MatchSession): void {
  const { rules, length, players } = match;
  screen.say(renderTitle(screen, rules, `A match of ${length} games on ${nameBoard(rules)}`));
  board.spellOut((page) => [...renderPalette(page, rules), ...(isOver ? [] : page.wrap(PIN_KEY))]);
  screen.say(
    ...(isOver ? [] : [explainScoring(rules), screen.style.dim(KEYS)]),
    ...players.flatMap(({ name, strength }) => (strength ? `${name} (${strength}) ${STRENGTH_WORDS[strength]}.` : [])),
  );
}

function printPairing(screen: Screen, board: Board, session: MatchSession, number: number): void {
  const { players, length, awaits, turn } = session.state.match;
  const maker = awaits === 'code' ? turn : 1 - turn;
  const title = screen.style.bold(`Game ${number} of ${length}:`);
  screen.say('', `${title} ${players[maker]!.name} makes the code, and ${players[1 - maker]!.name} breaks it.`);
  if (awaits === 'guess') showRows(board, session);
}

function showRows(board: Board, { state: { match } }: MatchSession): void {
  board.showRows(match.games.at(-1)!.game.clues);
}
