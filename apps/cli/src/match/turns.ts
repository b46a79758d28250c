import { setImmediate as nextTurn } from 'node:timers/promises';
import { formatPhrase, howToType, InputError, nameBoard, type Code, type Rules } from '@codebreaker/engine';
import {
  describeScore,
  explainScoring,
  STRENGTH_WORDS,
  type MatchOutcome,
  type MatchSession,
} from '@codebreaker/referee';
import type { App } from '../context.ts';
import { askingForCodes, parseEntry, printHelp } from '../play/entry.ts';
import type { Prompt } from '../prompt.ts';
import { PIN_KEY, printBoard, printHeading } from '../render/board.ts';
import type { Screen } from '../screen.ts';
import { printEnd, printGameOver } from './results.ts';

const MAKER_WORDS = { help: 'this list', quit: 'leave, and keep the match for later' };
const BREAKER_WORDS = { help: 'this list', quit: 'give up this game, which scores as unbroken' };

/** The match loop: each pass makes one move, and shows what came of it. Returns whether the match reached its end. */
export async function playMatch(app: App, prompt: Prompt, session: MatchSession): Promise<boolean> {
  const { screen } = app;
  const finished = () => session.match.games.filter(({ game }) => game.status !== 'playing');
  let [announced, scored] = [0, finished().length];
  const asking = { ...prompt, ask: askingForCodes(screen, prompt, session.match.rules) };

  printIntroduction(screen, session);
  if (scored > 0) screen.say(`So far: ${describeScore(session.match)}`);
  while (session.mover) {
    if (announced <= scored) printPairing(screen, session, (announced = scored + 1));
    const { awaits } = session.match;
    const isComputer = session.mover.strength !== undefined;
    const outcome = await (isComputer ? moveComputer(prompt, session) : askForMove(screen, asking, session));
    if (!outcome) {
      if (!session.isUnsaved) screen.suggest('The match is saved. To continue it', app.commandLine('match --resume'));
      return false;
    }

    if (outcome.hasCaughtUp) {
      const spare = outcome.isMade || isComputer ? '' : ', so that entry was not needed';
      screen.say(screen.style.accent(`This match has gone on in another terminal${spare}.`));
    }
    if (outcome.isMade && awaits === 'guess' && session.match.games.at(-1)!.game.status !== 'given-up') {
      const why = session.reasons.at(-1);
      if (why) screen.say(`Row ${session.reasons.length}: ${formatPhrase(session.match.rules, why)}`);
      // The computer's reasons make one list, above its board.
      if (!isComputer || session.match.awaits !== 'guess') printRows(screen, session);
    }
    for (const over of finished().slice(scored)) await printGameOver(app, session, over);
    scored = finished().length;
    if (!outcome.isMade && announced > scored && session.match.awaits === 'guess') printRows(screen, session);
  }
  if (session.isAbandoned) screen.say('It was ended there, with no winner.');
  else await printEnd(screen, session);
  return !session.isAbandoned;
}

/** Two computers could play on for minutes, so Ctrl-C is listened for before each move. */
async function moveComputer(prompt: Prompt, session: MatchSession): Promise<MatchOutcome | undefined> {
  await nextTurn();
  return prompt.hasEnded() ? undefined : session.playComputer();
}

/** Undefined means that the player has left. */
async function askForMove(screen: Screen, prompt: Prompt, session: MatchSession): Promise<MatchOutcome | undefined> {
  const { rules, awaits, games, limit } = session.match;
  const { name } = session.mover!;
  const words = awaits === 'code' ? MAKER_WORDS : BREAKER_WORDS;
  const entry = await (awaits === 'code'
    ? prompt.unseen(() => prompt.ask(`${name}, type your code (it stays hidden): `, (line) => parseUnseen(rules, line)))
    : prompt.ask(`${name}, guess ${games.at(-1)!.game.clues.length + 1} of ${limit}: `, (line) =>
        parseEntry(rules, words, line),
      ));
  if (entry === undefined) return undefined;
  if (entry === 'quit') return awaits === 'code' ? undefined : session.giveUp();
  if (entry !== 'help') return awaits === 'code' ? session.makeCode(entry) : session.guess(entry);
  printHelp(screen, rules, words, 'match');
  return askForMove(screen, prompt, session);
}

/** The usual complaint quotes what was typed, which would give most of the code away. */
function parseUnseen(rules: Rules, line: string): keyof typeof MAKER_WORDS | Code {
  try {
    return parseEntry(rules, MAKER_WORDS, line);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`That is not a code on this board. ${howToType(rules)}`) : error;
  }
}

function printIntroduction(screen: Screen, { match }: MatchSession): void {
  const { rules, length, players } = match;
  printHeading(screen, rules, `A match of ${length} games on ${nameBoard(rules)}`);
  screen.say(
    PIN_KEY,
    explainScoring(rules),
    screen.style.dim('At a guess, quit gives up that game. Ctrl-C leaves, and keeps the match for later.'),
    ...players.flatMap(({ name, strength }) => (strength ? `${name} (${strength}) ${STRENGTH_WORDS[strength]}.` : [])),
  );
}

function printPairing(screen: Screen, session: MatchSession, number: number): void {
  const { players, length, awaits, turn } = session.match;
  const maker = awaits === 'code' ? turn : 1 - turn;
  const title = screen.style.bold(`Game ${number} of ${length}:`);
  screen.say('', `${title} ${players[maker]!.name} makes the code, and ${players[1 - maker]!.name} breaks it.`);
  if (awaits === 'guess') printRows(screen, session);
}

function printRows(screen: Screen, { match }: MatchSession): void {
  const { game } = match.games.at(-1)!;
  if (game.clues.length > 0) printBoard(screen, game.rules, game.board());
}
