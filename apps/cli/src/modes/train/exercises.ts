import { say, sentences, type Sentence } from '@codebreaker/messages';
import type { Briefing, Exercise, ExerciseMove, ExerciseSession, Outcome, Retry } from '@codebreaker/referee';
import type { Draft } from '@codebreaker/solver/bets';
import { parseOpenSlots } from '../../board/answers.ts';
import type { Board } from '../../board/board.ts';
import { openBoard, playTurns, type Act, type Turn } from '../../board/loop.ts';
import { tellSlides } from '../../board/messages.ts';
import type { App } from '../../context.ts';
import type { Screen } from '../../terminal/screen.ts';
import { PIN_KEY, renderPalette } from '../../render/board.ts';
import { renderDraft, suggestProof } from '../../render/proof.ts';
import { pause, type Prompt } from '../../terminal/prompt.ts';

/** How a task ended. */
export type Ending = 'done' | 'skipped' | 'left';

/** Sets each position that is still due, until the player leaves. */
export async function playPositions(app: App, prompt: Prompt, positions: readonly Retry[]): Promise<void> {
  for (const [index, position] of positions.entries()) {
    if (!app.referee.practice.isDue(position)) continue;
    const title = say('train.position', { number: index + 1, of: positions.length });
    const ending = await playExercise(app, prompt, position, title);
    // The next live board would push this one's answer out of view.
    const isRead = prompt.terminal && ending === 'done' && index + 1 < positions.length;
    if (ending === 'left' || (isRead && !(await pause(app, prompt)))) return;
  }
}

/** Takes guesses until one passes or the answer is shown. */
export async function playExercise(app: App, prompt: Prompt, exercise: Exercise, title?: Sentence): Promise<Ending> {
  const { screen } = app;
  const { rules, clues } = exercise;
  const { exercises } = await app.referee.train();
  const session = exercises.open(exercise);
  const given = exercise.kind === 'drill' ? exercise.draft : undefined;
  let briefing = exercises.briefing(session);
  const counting = { draftFor: (pegs: Draft) => (briefing.countsAlong ? pegs : undefined) };
  const board = await openBoard(app, prompt, { rules, counting });
  await setOut(screen, board, session, { ...briefing, title: title ?? briefing.title });

  async function play(move: ExerciseMove): Promise<Outcome> {
    board.think();
    const outcome = await session.play(move);
    briefing = exercises.briefing(session);
    const slot = given && !session.isOver ? given.indexOf(null) : undefined;
    if (outcome.result === 'made') await board.tell({ ...tellSlides(session.state, session.state.remarks), slot });
    if (!session.isOver && move.kind === 'guess') screen.say(screen.style.dim(say('train.tryOrShow')));
    return outcome;
  }

  let ending: Ending = 'left';
  function skip(): 'leave' {
    ending = 'skipped';
    return 'leave';
  }

  function parse(line: string): Act | undefined {
    const code = given && parseOpenSlots(rules, given, line);
    return code ? () => play({ kind: 'guess', code }) : undefined;
  }

  const turn: Turn = {
    question: say('common.label', { label: say('common.turn', { row: clues.length + 1 }) }),
    play: (code) => play({ kind: 'guess', code }),
    words: {
      hint: { meaning: say('train.word.hint'), act: () => play({ kind: 'hint' }) },
      show: { meaning: say('train.word.show'), act: () => play({ kind: 'show' }) },
      skip: { meaning: say('train.word.skip'), act: skip },
    },
    offered: ['hint', 'show', 'skip'],
    syntaxes: [{ parse }],
  };
  const isOver = await playTurns(screen, board, { rules, session, next: () => turn });
  board.finish();
  if (!isOver) return ending;
  const { outcome } = exercises.briefing(session);
  if (outcome) screen.say('', outcome);
  if (exercise.kind === 'retry' && exercise.habit === 'missed-certain' && session.state.status === 'shown')
    suggestProof(app, rules, clues);
  return 'done';
}

async function setOut(screen: Screen, board: Board, { state, notebook }: ExerciseSession, briefing: Briefing) {
  const { style } = screen;
  const { rules, clues } = state;
  const { title, origin, task, lesson } = briefing;
  const isQuestion = state.kind === 'drill' && !state.saved;
  const aside = origin ?? (isQuestion ? undefined : lesson?.rule);
  screen.say('', style.accent(title), aside);
  board.spellOut(...renderPalette(screen, rules), isQuestion && state.place === 1 && PIN_KEY);
  board.showRows(clues);
  board.showTask(style.bold(task));
  const { draft } = notebook.notes;
  const slide = { rules, clues, text: sentences(), drawing: {}, draft };
  if (isQuestion) await board.tell({ slides: [slide], lines: () => [renderDraft(style, rules, draft)] });
  board.spellOut(style.dim(say('train.typeWhat', { isQuestion })));
}
