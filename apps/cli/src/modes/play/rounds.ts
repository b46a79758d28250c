import { InputError, type Code } from '@codebreaker/engine';
import { isUntouched } from '@codebreaker/engine/game';
import { isDodged } from '@codebreaker/engine/game-kind';
import { describeGame, nameTurn } from '@codebreaker/engine/words/game';
import { canSetRecord } from '@codebreaker/engine/results/high-score';
import { explainNoRecord, explainNoStreak } from '@codebreaker/engine/stakes';
import { say, sentences } from '@codebreaker/messages';
import {
  draftToCount,
  introduceDodger,
  invitationTo,
  payForObjection,
  type GameSession,
  type Outcome,
} from '@codebreaker/referee';
import type { Hint, HintRequest } from '@codebreaker/solver/coach';
import type { Choice } from '@codebreaker/solver/bets';
import { exampleRequest, listChoices, parseChoice, parseDotted, parseHintDraft } from '../../board/answers.ts';
import type { Board, Counting } from '../../board/board.ts';
import { openBoard, playTurns, type Syntax, type Turn } from '../../board/loop.ts';
import { noteEntries, showPosition } from '../../board/notes.ts';
import { showHint, tellWords } from '../../board/messages.ts';
import { defineWord } from '../../board/words.ts';
import type { App } from '../../context.ts';
import type { Prompt } from '../../terminal/prompt.ts';
import { PIN_KEY, renderPalette, renderTitle } from '../../render/board.ts';
import { renderTallies } from '../../render/tallies.ts';
import type { Screen } from '../../terminal/screen.ts';
import { sayCoachFault } from '../../coach.ts';
import type { Plan } from './opening.ts';

/** Plays a game. Returns false if the player left before the end. */
export async function playRounds(app: App, prompt: Prompt, session: GameSession, plan: Partial<Plan> = {}) {
  const { name, warn = false } = plan;
  const { screen } = app;
  const { rules } = session.state.game;
  const { games, reviews } = app.referee;
  const { coaching } = session;
  const counting: Counting = {
    draftFor: (pegs) => draftToCount(session, pegs, warn),
    changed: (pegs) => payForObjection(session, pegs, warn).then(() => showChanges(true)),
  };
  const board = await openBoard(app, prompt, { rules, limit: rules.limit, counting });
  const notes = noteEntries(screen, board, session);
  let shown = session.state.game;

  /** Shows what has changed since the player last looked. */
  function showChanges(isPaid = false): void {
    const { game } = session.state;
    if (game.clues.length > shown.clues.length) showPosition(board, session);
    if (isPaid && canSetRecord(shown) && !canSetRecord(game)) screen.say(screen.style.dim(say('terminal.nowHinted')));
    shown = game;
  }

  function showNews(): void {
    const isNewDay = session.state.game.daily !== shown.daily;
    if (!session.isOver) screen.say(screen.style.accent(isNewDay ? say('game.newDay') : say('terminal.movedOn')));
    showChanges();
  }

  async function askCoach(ask: HintRequest['ask'], draft = board.draft ?? coaching.draft): Promise<Outcome> {
    const earlier = session.hints;
    board.think();
    const { hint, ...outcome } = await session.hint(ask, { draft });
    if (!hint) return outcome;
    showChanges(true);
    await showHint(board, session, draft);
    const how =
      asksForPeg(hint) && !earlier.some(asksForPeg) && say('terminal.answerHow', { example: exampleRequest(rules) });
    const more = earlier.length === 0 && ask === 'step' && say('terminal.otherHelp');
    if (how || more) board.spellOut(screen.style.dim(sentences(how, more)));
    return outcome;
  }

  async function pick(choice: Choice): Promise<Outcome | void> {
    const draft = coaching.pick(choice);
    return draft ? askCoach('step', draft) : showHint(board, session);
  }

  async function guess(code: Code, mayWarn = warn): Promise<Outcome> {
    if (isDodged(shown)) board.think();
    const { coachFault, warning, ...outcome } = await games.guess(session, code, { name, warn: mayWarn });
    if (coachFault) sayCoachFault(screen, coachFault);
    showChanges(Boolean(warning));
    if (!warning) return outcome;
    const tallies = renderTallies(screen.style, rules, shown.clues, code);
    await board.tell(tellWords([say('game.warning', { text: warning.text })], tallies));
    const isWanted = !prompt.interactive || (await board.confirm(say('terminal.playAnyway'), false));
    return isWanted ? guess(code, false) : outcome;
  }

  const words = {
    hint: { meaning: say('terminal.word.hint'), act: () => askCoach('step') },
    count: { meaning: say('terminal.word.count'), act: () => askCoach('count') },
    best: { meaning: say('terminal.word.best'), act: () => askCoach('guess') },
    ...notes.words,
  };
  const hintFromPegs: Syntax = {
    verbs: ['hint'],
    examples: [defineWord(exampleRequest(rules), say('terminal.word.hintFrom'))],
    parse(line) {
      const question = coaching.slide?.question;
      const choice = question && parseChoice(rules, question, line);
      if (choice) return () => pick(choice);
      const dotted = coaching.slide && parseDotted(rules, line);
      const draft = dotted?.includes(null) ? dotted : parseHintDraft(rules, line);
      if (draft) return () => askCoach('step', draft);
      if (question?.choices.length && line.trim().length === 1) throw new InputError(listChoices(rules, question));
      return undefined;
    },
  };

  function next(): Turn {
    const { state, hints } = session;
    const played = state.game.clues.length;
    return {
      question: say('common.label', { label: nameTurn(rules, played + 1) }),
      play: (code) => guess(code),
      words,
      // A word is offered when it first has a use.
      offered: played === 0 ? [] : hints.length === 0 ? ['hint', 'notes'] : ['hint', 'count', 'best'],
      syntaxes: [hintFromPegs, notes.syntax],
      giveUp: { meaning: say('terminal.word.giveUp'), act: () => session.play({ kind: 'give-up' }, state) },
    };
  }

  printIntroduction(screen, board, session, warn);
  await session.recallHints().catch((fault) => sayCoachFault(screen, fault));
  await showHint(board, session);
  const isOver = await playTurns(screen, board, { rules, session, next, showNews });
  if (isOver) {
    // The card draws the rows in the board's place, so the board stays until they have their signs.
    board.think();
    if (board.isLive && shown.clues.length > 0) await reviews.ofEnded(session.state.game).catch(() => {});
    board.showRows([]);
  }
  board.finish();
  if (!isOver) printFarewell(app, session);
  return isOver;
}

const asksForPeg = ({ question }: Hint) => question !== undefined && question.kind !== 'where';

function printIntroduction(screen: Screen, board: Board, session: GameSession, warn: boolean): void {
  const { style } = screen;
  const { game } = session.state;
  screen.say(renderTitle(screen, game.rules, say('terminal.playing', { what: describeGame(game) })));
  board.spellOut(...renderPalette(screen, game.rules));
  if (isDodged(game)) screen.say(introduceDodger(game.rules));
  const cost = explainNoRecord(game) ?? say('terminal.hintCost', { warn });
  board.spellOut(PIN_KEY);
  screen.say(style.dim(sentences(!board.isLive && say('terminal.typeGuess'), cost)));
  const noStreak = explainNoStreak(game);
  if (noStreak) screen.say(style.accent(noStreak));
  showPosition(board, session);
  if (game.clues.length === 0) board.spellOut('');
}

function printFarewell(app: App, { state: { game }, isSaved }: GameSession): void {
  const alike = () => app.referee.games.waiting().filter((other) => isDodged(other) === isDodged(game));
  const waiting = isUntouched(game) || !isSaved ? [] : alike();
  const place = waiting.findIndex(({ id, clues }) => id === game.id && clues.length >= game.clues.length);
  if (place === -1) return app.screen.say(say('terminal.goodbye'));
  // By itself, --resume takes the game begun last.
  const flags = place > 0 ? ` --${invitationTo(game).join(' ')}` : '';
  app.suggest(say('terminal.saved'), `play --resume${flags}${isDodged(game) ? ' --dodge' : ''}`);
}
