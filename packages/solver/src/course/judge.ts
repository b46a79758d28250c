import { fits, parseBoard, type Clue, type Code, type Phrase, type Rules } from '@codebreaker/engine';
import { marksOn } from '../bets/draft.ts';
import { findMisfit } from '../bets/misfit.ts';
import { positionAfter } from '../codes/position.ts';
import type { Mark } from '../deduction/marks.ts';
import { countOf, numbersOf } from '../deduction/row.ts';
import { Study } from '../deduction/study.ts';
import { pack } from '../kernel/packed.ts';
import { Appraiser } from '../search/appraiser.ts';
import { tellMisfit } from '../words/bets/misfits.ts';
import { findLesson } from '../words/course/lessons.ts';
import * as say from '../words/course/judgments.ts';
import type { SplitPicture } from '../words/splits.ts';
import { feedbackNouns, type WordOptions } from '../words/vocabulary.ts';
import { COURSE_BOARD, type DrillPlan, type LessonId } from './lesson.ts';
import { countColors, countParts, keepsPattern, METHODS, patternFor, situationOf, type Situation } from './methods.ts';

/** One drill: its lesson, its place there counted from 1, and its rows. */
export interface DrillRows {
  readonly lesson: LessonId;
  readonly drill: number;
  readonly clues: readonly Clue[];
}

/** Something said of the rows, with what to draw on them. */
export interface Remark {
  readonly title: string;
  readonly text: Phrase;
  /** The rows that it speaks of, counted from 1. */
  readonly rows?: readonly number[];
  readonly marks?: readonly Mark[];
  readonly picture?: SplitPicture;
}

export interface Judgment extends Remark {
  readonly passes: boolean;
}

export interface Setting extends Situation, WordOptions {
  readonly rules: Rules;
}

export function settingOf(clues: readonly Clue[], options?: WordOptions): Setting {
  const rules = parseBoard(COURSE_BOARD);
  return { ...options, rules, ...situationOf(rules, clues) };
}

const pairIn = ({ colors }: Rules, { pair }: DrillPlan) => colors.findIndex(({ letter }) => letter === pair);

/** The guesses that follow the lesson and do what the drill asks. */
export function answersTo({ lesson, drill }: DrillRows, setting: Setting): readonly Code[] {
  const pair = pairIn(setting.rules, findLesson(lesson).drills[drill - 1]!);
  return METHODS[lesson](setting).filter((guess) => pair === -1 || countOf(pair, guess) === 2);
}

/** Whether a guess passes a drill, and why. A miss says what is wrong without giving an answer away. */
export function judgeDrill(drill: DrillRows, guess: Code, options?: WordOptions): Judgment {
  const setting = settingOf(drill.clues, options);
  const answers = answersTo(drill, setting);
  if (answers.some((answer) => String(answer) === String(guess)))
    return { passes: true, ...praise(drill.lesson, setting, guess) };
  if (findLesson(drill.lesson).takesAnyAsGood && isAsGood(setting, guess, answers[0]!))
    return { passes: true, ...say.asGood(setting, guess) };
  return { passes: false, ...fault(drill, setting, guess, answers[0]!) };
}

function isAsGood({ rules, clues }: Setting, guess: Code, answer: Code): boolean {
  const [appraiser, position] = [new Appraiser(Infinity), positionAfter(rules, clues)];
  const totalOf = (code: Code) => appraiser.alone(position, pack(rules, code)).total;
  return totalOf(guess) <= totalOf(answer);
}

function praise(lesson: LessonId, setting: Setting, guess: Code): Remark {
  if (lesson === 'open-with-a-pair') return say.opensWell(setting, guess);
  if (lesson === 'last-codes') return say.splitsWell(setting, guess);
  if (lesson === 'second-guess') return say.followsPattern(setting, guess);
  const marks = new Study(setting.rules, setting.clues).rows.flatMap((row) => marksOn(row, guess));
  return { ...(lesson === 'fit-every-row' ? say.fitsAll(setting, guess) : say.isVaried(guess)), marks };
}

function fault({ lesson, drill }: DrillRows, setting: Setting, guess: Code, answer: Code): Remark {
  const { rules, clues, fitting } = setting;
  const plan = findLesson(lesson).drills[drill - 1]!;
  if (lesson === 'open-with-a-pair')
    return countColors(guess) === 3 ? say.wrongPair(rules, pairIn(rules, plan)) : say.wrongShape(guess);
  if (lesson === 'second-guess') {
    if (keepsPattern(clues[0]!, guess)) return say.wrongFilling(guess);
    return { ...say.wrongPegs(setting, patternFor(clues[0]!)), rows: [1] };
  }
  if (!plan.cannotWin && !clues.every((clue) => fits(guess, clue))) return objection(setting, guess);
  if (lesson === 'vary-your-colors') return say.tooPlain(guess);
  return say.splitsPoorly(setting, guess, countParts(fitting, guess), countParts(fitting, answer));
}

function objection(setting: Setting, guess: Code): Remark {
  const { rules, clues } = setting;
  const misfit = findMisfit(new Study(rules, clues), guess);
  return {
    title: say.DOES_NOT_FIT,
    text: [tellMisfit({ rules, nouns: feedbackNouns(setting) }, misfit, guess)],
    rows: numbersOf(misfit.rows),
    marks: misfit.rows.flatMap((row) => marksOn(row, guess)),
  };
}
