import { formatNumber, say } from '@codebreaker/messages';
import { describeTask, describeWait, type Progress, type Train } from '@codebreaker/referee';
import type { App } from '../../context.ts';
import type { Options } from '../../input/options.ts';
import { printSkill, readSkill } from '../../render/skill.ts';
import { item } from '../../terminal/words.ts';

/** The number or, until there is one, how far off it is. */
export async function printStanding(app: App, train: Train): Promise<void> {
  const rules = train.usualBoard();
  const skill = await readSkill(app, rules);
  if (skill) return printSkill(app.screen, skill);
  const wait = train.waitFor(rules);
  // With no game to go, it is the coach that has failed.
  if (wait.games > 0) app.screen.say(app.screen.style.dim(describeWait(wait)));
}

export async function printCourses(app: App, { json }: Options): Promise<void> {
  const train = await app.referee.train();
  const { screen } = app;
  const { style } = screen;
  const course = train.course();
  const path = train.path();
  const { task } = await train.next();
  const { label, why } = describeTask(task);
  if (json) {
    return screen.json({
      next: train.nextLesson()?.id ?? null,
      task: { kind: task.kind, why },
      choosing: course.map(({ id, title, worth, isLearned }) => ({ id, title, worth, learned: isLearned })),
      reading: path.lessons.map(({ id, title, level, isLearned }) => ({ id, title, level, learned: isLearned })),
      puzzleLevel: path.own.level,
    });
  }

  function printLesson({ id, title, isLearned }: Progress, figure?: string): void {
    const name = figure ? say('common.label', { label: title }) : title;
    screen.say(item(isLearned ? '[x]' : '[ ]', name, figure, style.dim(`(${id})`)));
  }

  await printStanding(app, train);
  screen.say('', style.bold(say('train.course.choosing')));
  for (const lesson of course) printLesson(lesson, formatNumber(lesson.worth, 2));
  screen.say(style.dim(say('train.worthLegend')), '', style.bold(say('train.course.reading')));
  for (const lesson of path.lessons) printLesson(lesson);
  screen.say('', say('common.titled', { title: label, text: why }));
  app.suggest(say('common.goOn'), 'train');
  app.suggest(say('train.anyLesson'), `train --lesson ${course.at(-1)!.id}`);
}
