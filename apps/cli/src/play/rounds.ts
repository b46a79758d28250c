import {
  describeGame,
  describeRules,
  formatPhrase,
  gameIdOf,
  hasLimit,
  howToType,
  isUntouched,
  recordBar,
  streakBar,
  type Code,
  type Game,
} from '@codebreaker/engine';
import { findContradiction, nextHint, type Hint } from '@codebreaker/solver';
import type { App } from '../context.ts';
import { readCode } from '../options.ts';
import { wordOf, type Prompt } from '../prompt.ts';
import { renderBoard, renderPalette } from '../render/board.ts';
import type { Screen } from '../screen.ts';

const WORDS = {
  hint: 'a nudge; ask again for more. A hinted game sets no record',
  help: 'this list',
  quit: 'give up and see the code',
};

/**
 * The game loop. Each pass reads one entry, turns it into a move, and saves the game that the move returns. A wrong
 * entry never gets past the prompt, so it costs no round. Returns the finished game, or undefined if the player left.
 */
export async function playRounds(app: App, prompt: Prompt, game: Game, warn: boolean): Promise<Game | undefined> {
  const { screen } = app;
  const { rules } = game;
  const hints: Hint[] = [];
  const move = (next: Game) => {
    game = app.store().games.save(next);
  };
  const markHinted = () => {
    if (game.hinted) return;
    if (!recordBar(game)) screen.say(screen.style.dim('This game is now hinted, so it sets no record.'));
    move(game.withHint());
  };

  printIntroduction(screen, game, warn);
  while (game.status === 'playing') {
    const round = `${game.clues.length + 1}${hasLimit(rules) ? ` of ${rules.limit}` : ''}`;
    const entry = await prompt.ask(`Guess ${round}: `, (line) => parseEntry(game, line));
    if (entry === undefined) {
      printFarewell(app, game);
      return undefined;
    }
    if (entry === 'help') printHelp(screen, game);
    else if (entry === 'quit') move(game.giveUp());
    else if (entry === 'hint') {
      markHinted();
      const hint = nextHint(rules, game.clues, hints);
      hints.push(hint);
      screen.say(`${screen.style.accent('Hint:')} ${formatPhrase(rules, hint.text)}`);
    } else {
      const contradiction = warn && findContradiction(rules, game.clues, entry);
      if (contradiction) {
        markHinted();
        screen.say(`${screen.style.accent('Warning:')} ${contradiction.text}`);
        if (prompt.interactive && !(await prompt.confirm('Play it anyway?', false))) continue;
      }
      move(game.guess(entry));
      printBoard(screen, game);
    }
  }
  return game;
}

function parseEntry({ rules }: Game, line: string): keyof typeof WORDS | Code {
  const word = wordOf(line);
  return Object.hasOwn(WORDS, word) ? (word as keyof typeof WORDS) : readCode(rules, line);
}

function printBoard(screen: Screen, game: Game): void {
  screen.print('', ...renderBoard(screen, game.rules, game.board()), '');
}

function printIntroduction(screen: Screen, game: Game, warn: boolean): void {
  const { style } = screen;
  screen.say(`${style.bold(`Playing ${describeGame(game)}`)} (${describeRules(game.rules)})`);
  screen.print(...renderPalette(screen, game.rules));
  const cost = recordBar(game) ?? `A game with a hint${warn ? ' or a warning' : ''} sets no record.`;
  screen.say(
    'Pins (key pegs): R correct, W misplaced, O no pin.',
    style.dim(`Type a guess, or hint, help or quit. ${cost}`),
  );
  const bar = streakBar(game);
  if (bar) screen.say(style.accent(bar));
  if (game.clues.length > 0) printBoard(screen, game);
  else screen.print('');
}

function printHelp(screen: Screen, { rules }: Game): void {
  screen.say(
    `${howToType(rules)} Spaces, commas, names and places in that list (1, 2, 3) work too.`,
    ...Object.entries(WORDS).map(([word, meaning]) => `- ${screen.style.bold(word)}: ${meaning}`),
    `- ${screen.style.bold('Ctrl-C')}: leave, and keep the game for later`,
  );
}

function printFarewell(app: App, game: Game): void {
  const begun = app
    .store()
    .games.unfinished()
    .filter((other) => !isUntouched(other));
  const place = begun.findIndex(({ id, clues }) => id === game.id && clues.length === game.clues.length);
  if (place === -1) return app.screen.print('Goodbye.');
  // By itself, --resume takes the game begun last.
  app.screen.suggest(
    'Your game is saved. To continue it',
    app.commandLine(`play --resume${place > 0 ? flagsFor(game) : ''}`),
  );
}

function flagsFor(game: Game): string {
  if (game.daily) return ` --daily ${game.daily}`;
  return game.origin === 'challenge' ? ` --game ${gameIdOf(game)}` : ` --board ${game.rules.key}`;
}
