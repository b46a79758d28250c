import { parseBoard, parseClue, parseCode, type Clue, type Code } from '@codebreaker/engine';
import { marksOn, type Draft } from '../bets/draft.ts';
import { buildGuess } from '../coach/build-guess.ts';
import type { Hint } from '../coach/hints.ts';
import { leastBy } from '../deduction/supposition.ts';
import { Study } from '../deduction/study.ts';
import { nameBet } from '../words/bets/label.ts';
import { findLesson } from '../words/course/lessons.ts';
import * as say from '../words/course/walkthrough.ts';
import type { WordOptions } from '../words/vocabulary.ts';
import { answersTo, settingOf, type DrillRows, type Remark, type Setting } from './judge.ts';
import { COURSE_BOARD, type LessonId } from './lesson.ts';
import { countColors, countParts, patternFor } from './methods.ts';

/** One step on the way to a guess, with the guess as far as it is built. */
export interface Slide extends Remark {
  readonly draft?: Draft;
}

export interface Example {
  readonly title: string;
  readonly clues: readonly Clue[];
  readonly slides: readonly Slide[];
}

export function listExamples(lesson: LessonId, options?: WordOptions): Example[] {
  const rules = parseBoard(COURSE_BOARD);
  return findLesson(lesson).examples.map(({ title, rows, guess, rival }) => {
    const clues = rows ? rows.split(' ').map((row) => parseClue(rules, row)) : [];
    const other = rival === undefined ? undefined : parseCode(rules, rival);
    return { title, clues, slides: slidesFor(lesson, settingOf(clues, options), parseCode(rules, guess), other) };
  });
}

/** The way to a guess that passes a drill. */
export function showDrill(drill: DrillRows, options?: WordOptions): Slide[] {
  const setting = settingOf(drill.clues, options);
  const [answers, { fitting }] = [answersTo(drill, setting), setting];
  const isFirst = drill.lesson === 'open-with-a-pair';
  const guess = isFirst ? answers[0]! : leastBy([...answers], (answer) => -countParts(fitting, answer));
  if (drill.lesson === 'last-codes') {
    // Beside a guess that cannot win stands the best that can, or else the reader would wonder about the others.
    const sign = fitting.includes(guess) ? 1 : -1;
    return slidesFor(
      drill.lesson,
      setting,
      guess,
      leastBy([...fitting], (code) => sign * countParts(fitting, code)),
    );
  }
  if (drill.lesson !== 'vary-your-colors') return slidesFor(drill.lesson, setting, guess);
  const plain = fitting.filter((code) => countColors(code) < 3);
  const rival = leastBy(plain, (code) => countParts(fitting, code));
  return [...betsToward(setting, guess), ...slidesFor(drill.lesson, setting, guess, rival)];
}

function slidesFor(lesson: LessonId, setting: Setting, guess: Code, rival?: Code): Slide[] {
  switch (lesson) {
    case 'fit-every-row':
      return betsToward(setting, guess);
    case 'open-with-a-pair':
      return [{ ...say.showOpening(setting, guess, rival), draft: guess }];
    case 'vary-your-colors':
      return [{ ...say.compareVariety(setting, guess, rival!), draft: guess }];
    case 'last-codes': {
      const swapped = setting.clues.findIndex(({ correct, misplaced }) => correct === 2 && misplaced === 2) + 1;
      return [
        say.listLastCodes(setting, swapped || undefined),
        { ...say.showWeakSplit(setting, rival!, guess), draft: rival },
        { ...say.showBestSplit(setting, guess), draft: guess },
      ];
    }
    case 'second-guess': {
      const row = new Study(setting.rules, setting.clues).allRows[0]!;
      const kept = guess.map((color) => (row.guess.includes(color) ? color : null));
      const marks = marksOn(row, kept);
      return [
        { ...say.showKept(setting, patternFor(row)), rows: [1], marks, draft: kept },
        { ...say.showFilling(setting, guess), marks, draft: guess },
      ];
    }
  }
}

/** The coach's hints toward this guess, without the deductions that come first in a game. */
function betsToward({ rules, clues, vocabulary }: Setting, aim: Code): Slide[] {
  const study = new Study(rules, clues);
  const given: Hint[] = [];
  let last: Hint = { kind: 'bet', row: clues.length, text: [], plan: { aim }, draft: aim.map(() => null) };
  while (!last.guess) {
    const request = { ask: 'step', given, vocabulary } as const;
    last = { row: clues.length, ...buildGuess({ study, request, known: [], last, draft: last.draft!, isOwn: false }) };
    given.push(last);
  }
  return given.map(({ piece, text, rows, marks, draft }) => ({ title: nameBet(piece!), text, rows, marks, draft }));
}
