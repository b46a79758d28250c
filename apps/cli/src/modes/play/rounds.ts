import type { Code, Game } from '@codebreaker/engine';
import { isUntouched } from '@codebreaker/engine/game';
import { isDodged } from '@codebreaker/engine/game-kind';
import { describeGame } from '@codebreaker/engine/words/game';
import { canSetRecord } from '@codebreaker/engine/results/high-score';
import { hasLimit } from '@codebreaker/engine/rules';
import { explainNoRecord, explainNoStreak } from '@codebreaker/engine/stakes';
import { introduceDodger, invitationTo, type GameSession, type Outcome } from '@codebreaker/referee';
import { drawingOf } from '@codebreaker/referee/drawing/marks';
import type { Contradiction, HintRequest } from '@codebreaker/solver';
import { openBoard, type Board, type Telling } from '../../board/board.ts';
import { playTurns, type Syntax, type Turn } from '../../board/loop.ts';
import { noteEntries, showPosition } from '../../board/notes.ts';
import { recallHints, tellHint, tellWords } from '../../board/tellings.ts';
import type { App } from '../../context.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { PIN_KEY, renderPalette, renderTitle } from '../../render/board.ts';
import { renderTallies } from '../../render/tallies.ts';
import type { Passage, Screen } from '../../terminal/screen.ts';
import { sayCoachFault } from '../../coach/coach.ts';
import { exampleRequest, parseHintDraft } from './draft.ts';
import type { Plan } from './plan.ts';

const MOVED_ON = 'This game has gone on in another terminal, so here it is as it stands.';
const NEW_DAY = "A new day has begun, so this is now today's code.";

/** Plays a game. Returns false if the player left before the end. */
export async function playRounds(app: App, prompt: Prompt, session: GameSession, plan: Plan): Promise<boolean> {
  const { screen } = app;
  const { rules } = session.state.game;
  const { games } = app.referee();
  const board = await openBoard(app, prompt, { rules, limit: rules.limit });
  const notes = noteEntries(screen, board, session, () => session.state.game);
  let shown = session.state.game;

  /** Shows what has changed since the player last looked. */
  function showChanges(isPaid = false): void {
    const { game } = session.state;
    if (game.clues.length > shown.clues.length) showPosition(board, session, game);
    if (isPaid && canSetRecord(shown) && !canSetRecord(game))
      screen.say(screen.style.dim('This game is now hinted, so it sets no record.'));
    shown = game;
  }

  function showNews(): void {
    const isNewDay = session.state.game.daily !== shown.daily;
    if (!session.isOver) screen.say(screen.style.accent(isNewDay ? NEW_DAY : MOVED_ON));
    showChanges();
  }

  async function askCoach(ask: HintRequest['ask'], draft = board.draft): Promise<Outcome> {
    const isFirst = session.hints.length === 0;
    board.think();
    const { hint, ...outcome } = await session.hint(ask, { draft });
    if (!hint) return outcome;
    showChanges(true);
    await board.tell(tellHint(shown, session.hints, draft));
    if (isFirst && ask === 'step') {
      const more = `Type hint again to go on, or add pegs of your own, as in "${exampleRequest(rules)}".`;
      const others = 'You can also ask for the count of codes (count) or the best guess (best).';
      board.spellOut((page) => page.wrap(page.style.dim(hint.guess ? others : `${more} ${others}`)));
    }
    return outcome;
  }

  async function guess(code: Code, warn = plan.warn): Promise<Outcome> {
    if (isDodged(shown)) board.think();
    const { coachFault, warning, ...outcome } = await games.guess(session, code, { name: plan.name, warn });
    if (coachFault) sayCoachFault(screen, coachFault);
    showChanges(Boolean(warning));
    if (!warning) return outcome;
    await board.tell(tellWarning(shown, code, warning));
    const isWanted = !prompt.interactive || (await board.confirm('Play it anyway?', false));
    return isWanted ? guess(code, false) : outcome;
  }

  const words = {
    hint: { meaning: 'help toward a guess that fits every row; ask again to go on', act: () => askCoach('step') },
    count: { meaning: 'how many codes still fit', act: () => askCoach('count') },
    best: { meaning: 'the best guess, and why', act: () => askCoach('guess') },
    ...notes.words,
  };
  const hintFromPegs: Syntax = {
    verbs: ['hint'],
    examples: { [exampleRequest(rules)]: 'a hint from pegs of your own, with a dot for each open slot' },
    parse(line) {
      const draft = parseHintDraft(rules, line);
      return draft && (() => askCoach('step', draft));
    },
  };

  function next(): Turn {
    const { state, hints } = session;
    const played = state.game.clues.length;
    return {
      question: hasLimit(rules) ? `Guess ${played + 1} of ${rules.limit}: ` : `Guess ${played + 1}: `,
      play: (code) => guess(code),
      words,
      // A word is offered when it first has a use.
      offered: played === 0 ? [] : hints.length === 0 ? ['hint', 'notes'] : ['hint', 'count', 'best'],
      syntaxes: [hintFromPegs, notes.syntax],
      giveUp: { meaning: 'give up and see the code', act: () => session.play({ kind: 'give-up' }, state) },
    };
  }

  printIntroduction(screen, board, session, plan.warn);
  await session.recallHints().catch((fault) => sayCoachFault(screen, fault));
  const recalled = recallHints(session.state.game, session.hints);
  if (recalled) await board.tell(recalled);
  const isOver = await playTurns(screen, board, { rules, session, next, showNews });
  board.finish();
  if (!isOver) printFarewell(app, session);
  return isOver;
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
  showPosition(board, session, game);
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
