import type { Game, Rules } from '@codebreaker/engine';
import { isUntouched } from '@codebreaker/engine/game';
import { isDodged } from '@codebreaker/engine/game-kind';
import { describeGame } from '@codebreaker/engine/game-words';
import { canSetRecord } from '@codebreaker/engine/high-score';
import { hasLimit } from '@codebreaker/engine/rules';
import { explainNoRecord, explainNoStreak } from '@codebreaker/engine/stakes';
import { introduceDodger, invitationTo, type GameSession, type GuessOutcome, type News } from '@codebreaker/referee';
import type { Hint, HintRequest } from '@codebreaker/solver';
import type { App } from '../context.ts';
import type { Prompt } from '../prompt.ts';
import { PIN_KEY, printBoard, printHeading } from '../render/board.ts';
import { renderHint } from '../render/proof.ts';
import { printSplits } from '../render/split.ts';
import { renderVerdicts } from '../render/verdicts.ts';
import { sayCoachFault } from './coach.ts';
import { exampleRequest, parseHintDraft } from './draft.ts';
import { askingForCodes, parseEntry, printHelp } from './entry.ts';
import type { Plan } from './plan.ts';

type Result = GuessOutcome & { hint?: Hint };

const WORDS = {
  hint: 'help toward a guess that fits every row; ask again for each piece',
  count: 'how many codes still fit',
  best: 'the best guess, and why',
  help: 'this list',
  quit: 'give up and see the code',
};

const ASKS: Record<'hint' | 'count' | 'best', HintRequest['ask']> = { hint: 'step', count: 'count', best: 'guess' };

const NEWS: Record<News | 'new-day', string> = {
  'moved-on': 'This game has gone on in another terminal, so here it is as it stands.',
  ended: 'This game has already ended in another terminal, so that entry was not needed.',
  'new-day': "A new day has begun, so this is now today's code.",
};

/**
 * The game loop. Each pass reads one entry, hands it to the referee as a move, and shows what came of it. A wrong entry
 * never gets past the prompt, so it costs no round. Returns false if the player left before the end.
 */
export async function playRounds(app: App, prompt: Prompt, session: GameSession, plan: Plan): Promise<boolean> {
  const { screen } = app;
  const { rules } = session.state.game;
  const { games } = app.referee();
  const ask = askingForCodes(screen, prompt, rules);

  async function move(make: () => Promise<Result>): Promise<GuessOutcome> {
    const [before, isFirstHint] = [session.state.game, session.hints.length === 0];
    const outcome = await make().catch((coachFault: unknown): Result => ({ result: 'stale', coachFault }));
    const { game } = session.state;
    const { news, hint, warning, coachFault } = outcome;
    if (news)
      screen.say(screen.style.accent(NEWS[news === 'moved-on' && game.daily !== before.daily ? 'new-day' : news]));
    if (coachFault) sayCoachFault(screen, coachFault);
    if (game.clues.length > before.clues.length) printBoard(screen, rules, game.clues);
    if ((hint || warning) && canSetRecord(before) && !canSetRecord(game)) {
      screen.say(screen.style.dim('This game is now hinted, so it sets no record.'));
    }
    if (hint) printHint(hint);
    if (hint && isFirstHint && hint.kind !== 'count' && hint.kind !== 'guess') {
      const more = `Type hint again to go on, or add pegs of your own, as in "${exampleRequest(rules)}".`;
      const others = 'You can also ask for the count of codes (count) or the best guess (best).';
      screen.say(screen.style.dim(hint.guess ? others : `${more} ${others}`));
    }
    if (warning) screen.say(`${screen.style.accent('Warning:')} ${warning.text}`);
    return outcome;
  }

  function printHint(hint: Hint): void {
    screen.say(...renderHint(screen.style, session.state.game, hint));
    if (hint.splits) printSplits(screen, rules, hint.splits);
  }

  printIntroduction(app, session.state.game, plan.warn);
  await session.recallHints().catch((fault) => sayCoachFault(screen, fault));
  for (const hint of session.hints) {
    if (hint.row === session.state.game.clues.length) printHint(hint);
  }
  while (!session.isOver) {
    const round = `${session.state.game.clues.length + 1}${hasLimit(rules) ? ` of ${rules.limit}` : ''}`;
    const entry = await ask(`Guess ${round}: `, (line) => {
      const draft = parseHintDraft(rules, line);
      return draft ? { draft } : parseEntry(rules, WORDS, line);
    });
    if (entry === undefined) {
      printFarewell(app, session);
      return false;
    }
    if (entry === 'help') printHelp(screen, rules, helpWords(rules), 'game');
    else if (entry === 'quit') await move(() => session.play({ kind: 'give-up' }));
    else if (typeof entry === 'string') await move(() => session.hint(ASKS[entry]));
    else if ('draft' in entry) await move(() => session.hint('step', entry));
    else {
      const { result, coachFault, warning } = await move(() => games.guess(session, entry, plan));
      if (coachFault && result !== 'made') screen.complain('The dodger cannot answer without it.');
      if (warning) screen.say(...renderVerdicts(screen.style, rules, session.state.game.clues, entry));
      if (warning && (!prompt.interactive || (await prompt.confirm('Play it anyway?', false)))) {
        await move(() => games.guess(session, entry, { name: plan.name }));
      }
    }
  }
  return true;
}

function helpWords(rules: Rules): Record<string, string> {
  const { hint, ...others } = WORDS;
  return { hint, [exampleRequest(rules)]: 'the same, from pegs of your own, with a dot for each open slot', ...others };
}

function printIntroduction({ screen }: App, game: Game, warn: boolean): void {
  const { style } = screen;
  printHeading(screen, game.rules, `Playing ${describeGame(game)}`);
  if (isDodged(game)) screen.say(introduceDodger(game.rules));
  const cost =
    explainNoRecord(game) ??
    `After the first guess, a hint${warn ? ' or a warning' : ''} means that the game sets no record.`;
  screen.say(PIN_KEY, style.dim(`Type a guess, or hint, help or quit. ${cost}`));
  const noStreak = explainNoStreak(game);
  if (noStreak) screen.say(style.accent(noStreak));
  if (game.clues.length > 0) printBoard(screen, game.rules, game.clues);
  else screen.print('');
}

function printFarewell(app: App, { state: { game }, isSaved }: GameSession): void {
  const waiting =
    isUntouched(game) || !isSaved
      ? []
      : app
          .referee()
          .games.waiting()
          .filter((other) => isDodged(other) === isDodged(game));
  const place = waiting.findIndex(({ id, clues }) => id === game.id && clues.length >= game.clues.length);
  if (place === -1) return app.screen.print('Goodbye.');
  // By itself, --resume takes the game begun last.
  const flags = place > 0 ? ` --${invitationTo(game).join(' ')}` : '';
  app.screen.suggest(
    'Your game is saved. To continue it',
    app.commandLine(`play --resume${flags}${isDodged(game) ? ' --dodge' : ''}`),
  );
}
