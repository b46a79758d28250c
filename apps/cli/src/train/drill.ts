import { formatPhrase, type Clue, type Rules } from '@codebreaker/engine';
import {
  describeDrillEarnings,
  describeFitting,
  nameDrill,
  type CourseProgress,
  type DrillSession,
} from '@codebreaker/referee';
import type { Remark } from '@codebreaker/solver/course/judge';
import type { Slide } from '@codebreaker/solver/course/walkthrough';
import { askingForCodes, parseEntry, printHelp } from '../play/entry.ts';
import { PIN_KEY, printBoard, renderBoard, renderPalette } from '../render/board.ts';
import { renderDraft } from '../render/proof.ts';
import { printSplits } from '../render/split.ts';
import type { Screen } from '../screen.ts';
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
  lesson: CourseProgress,
  teaches: boolean,
  place?: number,
): Promise<Ending> {
  const { app, prompt, train } = sitting;
  const { screen } = app;
  const session = await train.drills.open(lesson.id, place);
  const { rules } = session.state;
  if (teaches && !(await teach(sitting, lesson, rules))) return 'left';
  await printDrill(sitting, lesson, session);

  const ask = askingForCodes(screen, prompt, rules);
  while (!session.isOver) {
    const question = `Guess ${session.state.clues.length + 1}: `;
    const entry = (await ask(question, (line) => parseEntry(rules, WORDS, line))) ?? 'quit';
    if (entry === 'quit' || entry === 'skip') return entry === 'quit' ? 'left' : 'skipped';
    if (entry === 'help') printHelp(screen, rules, WORDS, 'position');
    else if (entry === 'lesson') {
      if (!(await teach(sitting, lesson, rules))) return 'left';
      await printDrill(sitting, lesson, session);
    } else if ((await session.play({ guess: entry === 'show' ? undefined : entry })).result === 'ended') {
      screen.say(
        screen.style.accent('This drill has already ended in another terminal, so that entry was not needed.'),
      );
    } else if (entry === 'show') {
      printSlides(screen, rules, (await train.drills.walkthrough(session.state))!);
    } else {
      const judgment = await train.drills.judge(session.state, entry);
      printRemark(screen, rules, judgment, session.state.clues);
      if (!judgment.passes) screen.say(screen.style.dim('Try another guess, or type show.'));
    }
  }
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
  { id, title, rule, points, worth }: CourseProgress,
  rules: Rules,
): Promise<boolean> {
  const { screen } = sitting.app;
  const { style } = screen;
  screen.say('', `${style.bold(`Lesson: ${title}`)} ${style.dim(`(takes you to ${worth.toFixed(2)} guesses)`)}`, rule);
  screen.say(...points.map((point) => `- ${point}`), '', PIN_KEY);
  for (const { title, clues, slides } of await sitting.train.drills.examples(id)) {
    screen.say('', style.bold(`An example. ${title}`));
    if (clues.length > 0) screen.print('', ...renderBoard(screen, rules, clues));
    printSlides(screen, rules, slides);
    if (!(await pause(sitting))) return false;
  }
  return true;
}

async function printDrill(
  { app: { screen }, train }: Sitting,
  lesson: CourseProgress,
  { state }: DrillSession,
): Promise<void> {
  const { style } = screen;
  const { rules, clues, drill } = state;
  const [plan, codes] = [train.drills.planOf(state), await train.drills.revealed(state)];
  screen.say('', style.accent(nameDrill(lesson.title, drill, lesson.drills.length)));
  screen.print(...renderPalette(screen, rules));
  if (clues.length > 0) printBoard(screen, rules, clues);
  if (codes) screen.say(formatPhrase(rules, describeFitting(plan, codes)));
  screen.say(style.bold(plan.task), ...(plan.tip ? [plan.tip] : []));
  screen.say(style.dim('Type a guess, or show, lesson, skip, help or quit.'));
}

/** A row that objects is printed again, as it may have scrolled away. */
function printRemark(
  screen: Screen,
  rules: Rules,
  { title, text, rows, picture }: Remark,
  clues: readonly Clue[] = [],
): void {
  screen.say('', `${screen.style.bold(`${title}.`)} ${formatPhrase(rules, text)}`);
  if (rows && clues.length > 0) {
    const board = renderBoard(screen, rules, clues);
    screen.print(...rows.map((row) => board[row]!));
  }
  if (picture) printSplits(screen, rules, picture);
}

function printSlides(screen: Screen, rules: Rules, slides: readonly Slide[]): void {
  for (const slide of slides) {
    printRemark(screen, rules, slide);
    if (slide.draft?.includes(null)) screen.print(renderDraft(screen.style, rules, slide.draft));
  }
}
