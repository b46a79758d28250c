import type { Code, Game, Rules } from '@codebreaker/engine';
import { isUntouched } from '@codebreaker/engine/game';
import { isDodged } from '@codebreaker/engine/game-kind';
import { describeGame } from '@codebreaker/engine/words/game';
import { canSetRecord } from '@codebreaker/engine/results/high-score';
import { hasLimit } from '@codebreaker/engine/rules';
import { explainNoRecord, explainNoStreak } from '@codebreaker/engine/stakes';
import { introduceDodger, invitationTo, type GameSession, type GuessOutcome, type News } from '@codebreaker/referee';
import { drawingOf } from '@codebreaker/referee/drawing/marks';
import type { Contradiction, Hint, HintRequest } from '@codebreaker/solver';
import type { Draft } from '@codebreaker/solver/bets/draft';
import { openBoard, type Asking, type Board, type Telling } from '../../board/board.ts';
import { NOTE_VERBS, NOTE_WORDS, notesOf, notingWords, parseNote, takeNote } from '../../board/notes.ts';
import { recallHints, tellHint, tellWords } from '../../board/tellings.ts';
import { parseEntry, printHelp } from '../../board/words.ts';
import type { App } from '../../context.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { PIN_KEY, renderPalette, renderTitle } from '../../render/board.ts';
import { renderTallies } from '../../render/tallies.ts';
import type { Passage, Screen } from '../../terminal/screen.ts';
import { KEYS } from '../../words/live.ts';
import { sayCoachFault } from '../../coach/coach.ts';
import { exampleRequest, parseHintDraft } from './draft.ts';
import type { Plan } from './plan.ts';

type Result = GuessOutcome & { hint?: Hint };

const WORDS = {
  hint: 'help toward a guess that fits every row; ask again for each piece',
  count: 'how many codes still fit',
  best: 'the best guess, and why',
  ...NOTE_WORDS,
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
  const board = await openBoard(app, prompt, { rules, limit: rules.limit });

  async function move(make: () => Promise<Result>, draft?: Draft): Promise<GuessOutcome> {
    const [before, isFirstHint] = [session.state.game, session.hints.length === 0];
    const outcome = await make().catch((coachFault: unknown): Result => ({ result: 'stale', coachFault }));
    const { game } = session.state;
    const { news, hint, warning, coachFault } = outcome;
    if (news)
      screen.say(screen.style.accent(NEWS[news === 'moved-on' && game.daily !== before.daily ? 'new-day' : news]));
    if (coachFault) sayCoachFault(screen, coachFault);
    if (game.clues.length > before.clues.length) showRows(board, session);
    if ((hint || warning) && canSetRecord(before) && !canSetRecord(game)) {
      screen.say(screen.style.dim('This game is now hinted, so it sets no record.'));
    }
    if (hint) await board.tell(tellHint(game, session.hints, draft));
    if (hint && isFirstHint && hint.kind !== 'count' && hint.kind !== 'guess') {
      const more = `Type hint again to go on, or add pegs of your own, as in "${exampleRequest(rules)}".`;
      const others = 'You can also ask for the count of codes (count) or the best guess (best).';
      board.spellOut((page) => page.wrap(page.style.dim(hint.guess ? others : `${more} ${others}`)));
    }
    return outcome;
  }

  function askCoach(ask: HintRequest['ask'], draft = board.draft): Promise<unknown> {
    board.think();
    return move(() => session.hint(ask, { draft }), draft);
  }

  async function guess(code: Code): Promise<void> {
    if (isDodged(session.state.game)) board.think();
    const { result, coachFault, warning } = await move(() => games.guess(session, code, plan));
    if (coachFault && result !== 'made') screen.complain('The dodger cannot answer without it.');
    if (!warning) return;
    await board.tell(tellWarning(session.state.game, code, warning));
    if (!prompt.interactive || (await board.confirm('Play it anyway?', false))) {
      await move(() => games.guess(session, code, { name: plan.name }));
    }
  }

  printIntroduction(screen, board, session, plan.warn);
  await session.recallHints().catch((fault) => sayCoachFault(screen, fault));
  const recalled = recallHints(session.state.game, session.hints);
  if (recalled) await board.tell(recalled);
  while (!session.isOver) {
    const { game } = session.state;
    const round = `${game.clues.length + 1}${hasLimit(rules) ? ` of ${rules.limit}` : ''}`;
    const entry = await board.ask(`Guess ${round}: `, (line) => parseLine(rules, line), askingIn(session));
    if (entry === undefined) break;
    if (entry === 'help') printHelp(screen, rules, helpWords(rules), 'game');
    else if (entry === 'quit') await move(() => session.play({ kind: 'give-up' }));
    else if (entry === 'notes' || entry === 'undo') takeNote(screen, board, session, game, entry);
    else if (typeof entry === 'string') await askCoach(ASKS[entry]);
    else if ('verb' in entry) takeNote(screen, board, session, game, entry);
    else if ('draft' in entry) await askCoach('step', entry.draft);
    else await guess(entry);
  }
  board.finish();
  if (!session.isOver) printFarewell(app, session);
  return session.isOver;
}

function parseLine(rules: Rules, line: string) {
  const draft = parseHintDraft(rules, line);
  return draft ? { draft } : (parseNote(rules, line) ?? parseEntry(rules, WORDS, line));
}

/** A word is offered when it first has a use. */
function askingIn({ state: { game }, hints }: GameSession): Asking {
  const helps = game.clues.length === 0 ? [] : hints.length === 0 ? ['hint', 'notes'] : ['hint', 'count', 'best'];
  return { words: [...Object.keys(WORDS), ...NOTE_VERBS], offered: [...helps, 'help', KEYS.giveUp] };
}

function helpWords(rules: Rules): Record<string, string> {
  const { hint, count, best, ...others } = WORDS;
  const own = { [exampleRequest(rules)]: 'the same, from pegs of your own, with a dot for each open slot' };
  return { hint, ...own, count, best, ...notingWords(rules), ...others };
}

function showRows(board: Board, session: GameSession): void {
  board.showRows(session.state.game.clues);
  if (session.notebook.notes.grid) board.showNotes(notesOf(session));
}

function tellWarning({ rules, clues }: Game, guess: Code, { text, steps }: Contradiction): Telling {
  const words: Passage = (page) =>
    page.wrap(`${page.style.accent('Warning:')} ${text}`, ...renderTallies(page.style, rules, clues, guess));
  return tellWords(words, drawingOf(steps[0]!));
}

function printIntroduction(screen: Screen, board: Board, session: GameSession, warn: boolean): void {
  const { style } = screen;
  const { game } = session.state;
  screen.say(renderTitle(screen, game.rules, `Playing ${describeGame(game)}`));
  board.spellOut((page) => renderPalette(page, game.rules));
  if (isDodged(game)) screen.say(introduceDodger(game.rules));
  const cost =
    explainNoRecord(game) ??
    `After the first guess, a hint${warn ? ' or a warning' : ''} means that the game sets no record.`;
  board.spellOut(
    (page) => page.wrap(PIN_KEY, style.dim(`Type a guess, or hint, help or quit. ${cost}`)),
    (page) => page.wrap(style.dim(cost)),
  );
  const noStreak = explainNoStreak(game);
  if (noStreak) screen.say(style.accent(noStreak));
  showRows(board, session);
  if (game.clues.length === 0) board.spellOut(() => ['']);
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
