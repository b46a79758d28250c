import type { Rules } from '@codebreaker/engine';
import {
  describeDrillEarnings,
  describeFitting,
  nameDrill,
  type ChoosingLesson,
  type Progress,
  type DrillSession,
} from '@codebreaker/referee';
import { openBoard, type Board } from '../../board/board.ts';
import { tellRemark, tellSlides } from '../../board/tellings.ts';
import { parseEntry, printHelp, taking } from '../../board/words.ts';
import { PIN_KEY, renderPalette, renderPhrase } from '../../render/board.ts';
import { pause, type Ending, type Sitting } from './sitting.ts';

const WORDS = {
  show: 'see how to get there, which counts as a miss',
  lesson: 'read the lesson again',
  skip: 'leave this drill for later',
  help: 'this list',
  quit: 'stop here; what you have answered is kept',
};

/** One drill of a lesson on choosing, after the lesson itself if `teaches`. `place` counts from 1. */
export async function playDrill(
  sitting: Sitting,
  lesson: Progress<ChoosingLesson>,
  teaches: boolean,
  place?: number,
): Promise<Ending> {
  const { app, prompt, train } = sitting;
  const { screen } = app;
  const session = await train.drills.open(lesson.id, place);
  const { rules } = session.state;
  const board = await openBoard(app, prompt, { rules });
  if (teaches && !(await teach(sitting, board, lesson, rules))) return 'left';
  await setDrill(sitting, board, lesson, session);

  const asking = taking(WORDS, 'show', 'lesson', 'skip', 'help', 'quit');
  while (!session.isOver) {
    const question = `Guess ${session.state.clues.length + 1}: `;
    const entry = (await board.ask(question, (line) => parseEntry(rules, WORDS, line), asking)) ?? 'quit';
    if (entry === 'quit' || entry === 'skip') {
      board.finish();
      return entry === 'quit' ? 'left' : 'skipped';
    }
    if (entry === 'help') printHelp(screen, rules, WORDS);
    else if (entry === 'lesson') {
      board.finish();
      if (!(await teach(sitting, board, lesson, rules))) return 'left';
      await setDrill(sitting, board, lesson, session);
    } else if ((await session.play({ guess: entry === 'show' ? undefined : entry })).result === 'ended') {
      screen.say(
        screen.style.accent('This drill has already ended in another terminal, so that entry was not needed.'),
      );
    } else if (entry === 'show') {
      await board.tell(tellSlides(rules, (await train.drills.walkthrough(session.state))!));
    } else {
      const judgment = await train.drills.judge(session.state, entry);
      await board.tell(tellRemark(session.state, judgment));
      if (!judgment.passes) screen.say(screen.style.dim('Try another guess, or type show.'));
    }
  }
  board.finish();
  screen.say(
    '',
    describeDrillEarnings(
      session.state,
      train.course().find(({ id }) => id === lesson.id)!,
    ),
  );
  return 'done';
}

/** Returns false if the player left between two examples. */
async function teach(
  sitting: Sitting,
  board: Board,
  { id, title, rule, points, worth }: Progress<ChoosingLesson>,
  rules: Rules,
): Promise<boolean> {
  const { screen } = sitting.app;
  const { style } = screen;
  screen.say('', `${style.bold(`Lesson: ${title}`)} ${style.dim(`(takes you to ${worth.toFixed(2)} guesses)`)}`, rule);
  screen.say(...points.map((point) => `- ${point}`));
  board.spellOut((page) => page.wrap('', PIN_KEY));
  for (const { title, clues, slides } of await sitting.train.drills.examples(id)) {
    screen.say('', style.bold(`An example. ${title}`));
    board.showRows(clues);
    await board.tell(tellSlides(rules, slides));
    board.finish();
    if (!(await pause(sitting))) return false;
  }
  return true;
}

async function setDrill(
  { app: { screen }, train }: Sitting,
  board: Board,
  lesson: Progress<ChoosingLesson>,
  { state }: DrillSession,
): Promise<void> {
  const { style } = screen;
  const { rules, clues, drill } = state;
  const [plan, codes] = [train.drills.planOf(state), await train.drills.revealed(state)];
  screen.say('', style.accent(nameDrill(lesson, drill)));
  board.spellOut((page) => renderPalette(page, rules));
  board.showRows(clues);
  board.showTask(
    ...(codes ? [renderPhrase(screen, rules, describeFitting(plan, codes))] : []),
    style.bold(plan.task),
    ...(plan.tip ? [plan.tip] : []),
  );
  board.spellOut((page) => page.wrap(style.dim('Type a guess, or show, lesson, skip, help or quit.')));
}
