import type { Command } from 'commander';
import type { App } from '../context.ts';
import { clash, JSON_FLAG, lacking, type Options } from '../input/options.ts';
import { withSavedPlay } from '../terminal/prompt.ts';
import { printCourses } from '../modes/train/courses.ts';
import { playLesson } from '../modes/train/drills.ts';
import { playTasks } from '../modes/train/tasks.ts';

interface TrainOptions extends Options {
  readonly path?: true;
  readonly lesson?: string;
  readonly hardest?: true;
}

export function define(command: Command, app: App): void {
  command
    .description('play the next thing worth doing: a lesson, a mistake of yours, a puzzle or a game')
    .option('--path', 'show both courses and your progress')
    .option('--lesson <id>', 'play one lesson (--path lists them)')
    .option('--hardest', 'with --lesson, go straight to its hardest drill')
    .option(JSON_FLAG[0], 'print the courses and what is next as JSON, instead of playing')
    .action(async ({ path, lesson, hardest, json }: TrainOptions) => {
      if (lesson !== undefined && (path || json)) throw clash('--lesson', path ? '--path' : '--json');
      if (hardest && lesson === undefined) throw lacking('--hardest', '--lesson');
      if (path || json) return printCourses(app, { json });
      await withSavedPlay(app, (prompt) =>
        lesson === undefined ? playTasks(app, prompt) : playLesson(app, prompt, lesson, hardest),
      );
    });
}
