import { parseBoard, type Clue, type Code } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { say } from '@codebreaker/messages';
import { pegsNotIn, type Draft } from '../../bets/draft.ts';
import { positionAfter } from '../../codes/position.ts';
import { pack } from '../../kernel/packed.ts';
import { Appraiser } from '../../search/appraiser.ts';
import { SPLIT_LABELS } from '../../words/splits.ts';
import { coached } from './coaching.ts';
import { choosingLesson } from './courses.ts';
import { COURSE_BOARD, type Judgment, type Remark } from './lesson.ts';
import { bestFirst } from './situation.ts';

const rules = parseBoard(COURSE_BOARD);

/** Rows to choose a guess for, by a lesson's rule. `drill` counts from 1, and a question of the lesson has none. */
export interface DrillRows {
  readonly lesson: string;
  readonly drill?: number;
  readonly clues: readonly Clue[];
  /** The pegs that a question starts from. */
  readonly draft?: Draft;
}

function setOut({ lesson: id, drill = 0, clues }: DrillRows) {
  const lesson = choosingLesson(id);
  const situation = coached(rules, clues);
  const answers = lesson.allows(situation).filter(lesson.drills[drill - 1]?.demands ?? (() => true));
  return { lesson, situation, answers };
}

export function judgeDrill(drill: DrillRows, guess: Code): Judgment {
  const { lesson, situation, answers } = setOut(drill);
  if (answers.some((answer) => String(answer) === String(guess)))
    return { passes: true, ...lesson.praise(situation, guess) };
  if (!lesson.takesAnyAsGood || !isAsGood(drill.clues, guess, answers[0]!))
    return { passes: false, ...lesson.fault(situation, guess, answers[0]!) };
  return {
    passes: true,
    title: say('train.asGood.title'),
    text: say('train.asGood', { guess: pegsOf(rules, guess) }),
    picture: situation.picture([SPLIT_LABELS.own, guess]),
  };
}

function isAsGood(clues: readonly Clue[], guess: Code, answer: Code): boolean {
  const appraiser = new Appraiser(Infinity);
  const position = positionAfter(rules, clues);
  const totalOf = (code: Code) => appraiser.alone(position, pack(rules, code)).total;
  return totalOf(guess) <= totalOf(answer);
}

/** The way to a guess that passes. */
export function showDrill(drill: DrillRows): Remark[] {
  const { lesson, situation, answers } = setOut(drill);
  const { draft } = drill;
  if (draft) {
    const guess = answers.find((answer) => pegsNotIn(draft, answer).length === 0)!;
    return [{ ...lesson.praise(situation, guess), title: say('train.shown', { isOnly: false }), draft: guess }];
  }
  // The openings that a lesson allows are many, and all alike.
  const [guess] = drill.clues.length === 0 ? answers : bestFirst(situation, answers);
  return lesson.show(situation, guess!);
}
