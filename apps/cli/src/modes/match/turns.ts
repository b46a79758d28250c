import { InputError, type Code, type Rules } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { howToType } from '@codebreaker/engine/notation/code';
import {
  describeScore,
  describeTurn,
  explainScoring,
  isSameLine,
  moverOf,
  STRENGTH_WORDS,
  type MatchSession,
  type Outcome,
} from '@codebreaker/referee';
import { openBoard, type Board } from '../../board/board.ts';
import { parseEntry, printHelp, taking } from '../../board/words.ts';
import type { App } from '../../context.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { PIN_KEY, renderPalette, renderPhrase, renderTitle } from '../../render/board.ts';
import type { Screen } from '../../terminal/screen.ts';
import { printEnd, printGameOver } from './results.ts';

const KEYS = 'At a guess, quit gives up that game. Ctrl-C leaves, and keeps the match for later.';
const MAKER_WORDS = { help: 'this list', quit: 'leave, and keep the match for later' };
const BREAKER_WORDS = { help: 'this list', quit: 'give up this game, which scores as unbroken' };

/** The match loop: each pass makes one move, and shows what came of it. Returns whether the match reached its end. */
export async function playMatch(app: App, prompt: Prompt, session: MatchSession): Promise<boolean> {
  const { screen } = app;
  const finished = () => session.state.match.games.filter(({ game }) => game.status !== 'playing');
  let [announced, scored] = [0, finished().length];
  const { rules, limit } = session.state.match;
  const board = await openBoard(app, prompt, { rules, limit });

  printIntroduction(screen, board, session);
  for (const [place, over] of finished().entries())
    screen.say(`Game ${place + 1}: ${describeTurn(session.state.match, over)}`);
  if (scored > 0 && !session.isOver) screen.say(`So far: ${describeScore(session.state.match)}`);
  while (!session.isOver) {
    if (announced <= scored) printPairing(screen, board, session, (announced = scored + 1));
    const { awaits } = session.state.match;
    const isComputer = moverOf(session.state)!.strength !== undefined;
    const outcome = await (isComputer ? moveComputer(prompt, board, session) : askForMove(screen, board, session));
    if (!outcome) {
      board.finish();
      if (session.isSaved) suggestResuming(app, session);
      return false;
    }

    const isMade = outcome.result === 'made';
    if (outcome.news) {
      const spare = isMade || isComputer ? '' : ', so that entry was not needed';
      screen.say(screen.style.accent(`This match has gone on in another terminal${spare}.`));
    }
    if (isMade && awaits === 'guess' && session.state.match.games.at(-1)!.game.status !== 'given-up') {
      const row = session.state.match.games.at(-1)!.game.clues.length;
      const why = await app.referee().matches.reasonFor(session.state.match, row - 1);
      if (why) screen.say(`Row ${row}: ${renderPhrase(screen, rules, why)}`);
      // In lines, the computer's reasons make one list, above its board.
      if (prompt.terminal || !isComputer || session.state.match.awaits !== 'guess') showRows(board, session);
    }
    if (finished().length > scored || session.isOver) board.finish();
    for (const over of finished().slice(scored)) await printGameOver(app, session.state.match, over);
    scored = finished().length;
    if (!isMade && announced > scored && session.state.match.awaits === 'guess') showRows(board, session);
  }
  if (session.state.isAbandoned) screen.say('The match was ended early, with no winner.');
  else await printEnd(app, session.state.match);
  return !session.state.isAbandoned;
}

/** By itself, --resume takes the match that was begun last. */
function suggestResuming(app: App, { state }: MatchSession): void {
  const all = app.referee().matches.all();
  const place = all.findIndex((other) => isSameLine(other, state));
  const flag = place === -1 || place === all.findLastIndex(moverOf) ? '--resume' : `--number ${place + 1}`;
  app.screen.suggest('The match is saved. To continue it', app.commandLine(`match ${flag}`));
}

/** Two computers could play on for minutes, so Ctrl-C is listened for before each move. */
async function moveComputer(prompt: Prompt, board: Board, session: MatchSession): Promise<Outcome | undefined> {
  await board.linger();
  return prompt.hasEnded() ? undefined : session.play({ kind: 'computer' });
}

/** Undefined means that the player has left. */
async function askForMove(screen: Screen, board: Board, session: MatchSession): Promise<Outcome | undefined> {
  const { rules, awaits, games, limit } = session.state.match;
  const { name } = moverOf(session.state)!;
  const words = awaits === 'code' ? MAKER_WORDS : BREAKER_WORDS;
  const asking = { ...taking(words, 'help', 'quit'), isHidden: awaits === 'code' };
  const entry = await (awaits === 'code'
    ? board.ask(`${name}, type your code (it stays hidden): `, (line) => parseUnseen(rules, line), asking)
    : board.ask(
        `${name}, guess ${games.at(-1)!.game.clues.length + 1} of ${limit}: `,
        (line) => parseEntry(rules, words, line),
        asking,
      ));
  if (entry === undefined) return undefined;
  if (entry === 'quit') return awaits === 'code' ? undefined : session.play({ kind: 'give-up' });
  if (entry !== 'help') return session.play({ kind: 'code', code: entry });
  printHelp(screen, rules, words, 'match');
  return askForMove(screen, board, session);
}

/** The usual complaint quotes what was typed, which would give most of the code away. */
function parseUnseen(rules: Rules, line: string): keyof typeof MAKER_WORDS | Code {
  try {
    return parseEntry(rules, MAKER_WORDS, line);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`That is not a code on this board. ${howToType(rules)}`) : error;
  }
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
