import { say, sentences } from '@codebreaker/messages';
import type { Progress } from '@codebreaker/referee';
import { openBoard } from '../../board/loop.ts';
import { tellProof, tellSlides } from '../../board/messages.ts';
import type { App } from '../../context.ts';
import { PIN_KEY, renderPalette } from '../../render/board.ts';
import { pause, type Prompt } from '../../terminal/prompt.ts';
import { item } from '../../terminal/words.ts';
import { playExercise } from './exercises.ts';

/** Shows a lesson of either course, by its questions or else on its examples. Returns false if the player leaves. */
export async function teach(app: App, prompt: Prompt, lesson: Progress): Promise<boolean> {
  const { screen } = app;
  const { style } = screen;
  const train = await app.referee.train();
  const questions = train.exercises.questions(lesson);
  screen.say('', style.bold(say('train.lesson', { title: lesson.title })));
  for (const question of questions) {
    const ending = await playExercise(app, prompt, question);
    if (ending !== 'done') return ending === 'skipped';
  }
  if (questions.length > 0) return true;

  screen.say(lesson.rule, ...lesson.points.map((point) => item(point)));
  const examples = await train.examples(lesson.id);
  for (const [at, example] of examples.entries()) {
    const { rules, clues, proof, focus } = example;
    const board = await openBoard(app, prompt, { rules, isAnswer: Boolean(proof) });
    const title = say('train.example', { number: at + 1, of: examples.length });
    screen.say('', say('common.titled', { title, text: sentences(focus && say('train.focus', { focus })) }));
    if (at === 0) board.spellOut(...renderPalette(screen, rules), PIN_KEY);
    board.showRows(clues);
    if (proof) {
      await board.tell(tellProof(example, proof.steps, proof.outcome));
      board.spellOut(style.bold(proof.outcome));
    } else await board.tell(tellSlides({ rules, clues: [] }, example.remarks));
    board.finish();
    if (!proof && !(await pause(app, prompt))) return false;
  }
  return true;
}
