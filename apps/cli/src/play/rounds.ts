import {
  canSetRecord,
  describeGame,
  explainNoRecord,
  explainNoStreak,
  hasLimit,
  isUntouched,
  type Game,
} from '@codebreaker/engine/parts';
import { introduceDodger, invitationTo, type Ask, type News, type Outcome, type Session } from '@codebreaker/referee';
import type { App } from '../context.ts';
import type { Prompt } from '../prompt.ts';
import { PIN_KEY, printBoard, printHeading } from '../render/board.ts';
import { renderHint } from '../render/proof.ts';
import { sayCoachFault } from './coach.ts';
import { askingForCodes, parseEntry, printHelp } from './entry.ts';
import type { Plan } from './plan.ts';

const WORDS = {
  hint: 'where to look; ask again for each step of the reasoning',
  count: 'how many codes still fit',
  best: 'the best guess, and why',
  help: 'this list',
  quit: 'give up and see the code',
};

const ASKS: Record<'hint' | 'count' | 'best', Ask> = { hint: 'step', count: 'count', best: 'guess' };

const NEWS: Record<News, string> = {
  'moved-on': 'This game has gone on in another terminal, so here it is as it stands.',
  ended: 'This game has already ended in another terminal, so that entry was not needed.',
  'new-day': "A new day has begun, so this is now today's code.",
};

/**
 * The game loop. Each pass reads one entry, hands it to the referee as a move, and shows what came of it. A wrong entry
 * never gets past the prompt, so it costs no round. Returns the last move's outcome, or undefined if the player left.
 */
export async function playRounds(app: App, prompt: Prompt, session: Session, plan: Plan): Promise<Outcome | undefined> {
  const { screen } = app;
  const { rules } = session.game;
  let outcome: Outcome = {};
  const ask = askingForCodes(screen, prompt, rules);

  async function move(make: () => Promise<Outcome>): Promise<void> {
    const [before, isFirstHint] = [session.game, session.hints.length === 0];
    outcome = await make();
    const { game } = session;
    const { news, hint, warning, coachFault } = outcome;
    if (news) screen.say(screen.style.accent(NEWS[news]));
    if (coachFault) sayCoachFault(screen, coachFault);
    if (game.clues.length > before.clues.length) printBoard(screen, rules, game.board());
    if ((hint || warning) && canSetRecord(before) && !canSetRecord(game)) {
      screen.say(screen.style.dim('This game is now hinted, so it sets no record.'));
    }
    if (hint) screen.say(...renderHint(screen.style, rules, hint));
    if (hint && isFirstHint && ['look', 'done'].includes(hint.kind)) {
      screen.say(
        screen.style.dim(
          `${hint.kind === 'look' ? 'Type hint again for the step. ' : ''}You can also ask for the count of codes (count) or the best guess (best).`,
        ),
      );
    }
    if (warning) screen.say(`${screen.style.accent('Warning:')} ${warning.text}`);
  }

  printIntroduction(app, session.game, plan.warn);
  for (const hint of session.hints) {
    if (hint.row === session.game.clues.length) screen.say(...renderHint(screen.style, rules, hint));
  }
  while (session.game.status === 'playing') {
    const round = `${session.game.clues.length + 1}${hasLimit(rules) ? ` of ${rules.limit}` : ''}`;
    const entry = await ask(`Guess ${round}: `, (line) => parseEntry(rules, WORDS, line));
    if (entry === undefined) {
      printFarewell(app, session.game);
      return undefined;
    }
    if (entry === 'help') printHelp(screen, rules, WORDS, 'game');
    else if (entry === 'quit') await move(() => session.giveUp());
    else if (typeof entry === 'string')
      await move(() => session.hint(ASKS[entry]).catch((coachFault: unknown) => ({ coachFault })));
    else {
      await move(() => session.guess(entry, plan));
      if (outcome.coachFault && app.isDodging) screen.complain('The dodger cannot answer without it.');
      if (outcome.warning && (!prompt.interactive || (await prompt.confirm('Play it anyway?', false)))) {
        await move(() => session.guess(entry, { name: plan.name }));
      }
    }
  }
  return outcome;
}

function printIntroduction({ screen, isDodging }: App, game: Game, warn: boolean): void {
  const { style } = screen;
  printHeading(screen, game.rules, `Playing ${describeGame(game)}`);
  if (isDodging) screen.say(introduceDodger(game.rules));
  const cost =
    explainNoRecord(game) ??
    `After the first guess, a hint${warn ? ' or a warning' : ''} means that the game sets no record.`;
  screen.say(PIN_KEY, style.dim(`Type a guess, or hint, help or quit. ${cost}`));
  const noStreak = explainNoStreak(game);
  if (noStreak) screen.say(style.accent(noStreak));
  if (game.clues.length > 0) printBoard(screen, game.rules, game.board());
  else screen.print('');
}

function printFarewell(app: App, game: Game): void {
  const waiting = isUntouched(game) ? [] : app.referee().waiting();
  const place = waiting.findIndex(({ id, clues }) => id === game.id && clues.length >= game.clues.length);
  if (place === -1) return app.screen.print('Goodbye.');
  // By itself, --resume takes the game begun last.
  const flags = place > 0 ? ` --${invitationTo(game).join(' ')}` : '';
  app.screen.suggest('Your game is saved. To continue it', app.commandLine(`play --resume${flags}`));
}
