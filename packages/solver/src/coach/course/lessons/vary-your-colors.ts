import type { Code } from '@codebreaker/engine';
import { pegsOf } from '@codebreaker/engine/code';
import { say } from '@codebreaker/messages';
import { compareAnswers } from '../../../words/merits.ts';
import type { ChoosingLesson, CoachedSituation, Remark } from '../lesson.ts';
import { bestFirst, countColors, labelByColors } from '../situation.ts';
import { fitsAll } from '../../../deduction/row.ts';

const isVaried = (code: Code) => countColors(code) > 2;

const task = say('train.vary.task');

export const varyYourColors: ChoosingLesson = {
  course: 'choosing',
  id: 'vary-your-colors',
  title: say('train.vary.title'),
  worth: 4.57,
  buildsOn: 'fit-every-row',
  habits: ['few-colors', 'untried-colors'],
  rule: say('train.vary.rule'),
  points: [say('train.vary.why')],
  examples: [{ rows: 'GGBR=1,0', guess: 'GYNN', rival: 'BBBB' }],
  drills: [
    { rows: [1, 1], task },
    { rows: [2, 2], codes: [12, 60], task },
    { rows: [3, 3], codes: [7, 20], task },
  ],

  allows: ({ clues, fitting }) => (clues.length > 0 ? fitting.filter(isVaried) : []),
  praise: ({ rules }, guess) => ({
    title: say('train.vary.passed'),
    text: say('train.fit.praise', { guess: pegsOf(rules, guess) }),
    tried: guess,
  }),
  fault: (situation, guess) =>
    fitsAll(situation.clues, guess)
      ? {
          title: say('train.vary.missed'),
          text: say('train.vary.few', { guess: pegsOf(situation.rules, guess), count: countColors(guess) }),
        }
      : situation.objection(guess),

  show(situation, guess, rival) {
    if (rival) return [compare(situation, guess, rival)];
    const plain = situation.fitting.filter((code) => !isVaried(code));
    return [...situation.stepsToward(guess), compare(situation, guess, bestFirst(situation, plain).at(-1)!)];
  },
};

function compare(situation: CoachedSituation, guess: Code, rival: Code): Remark {
  return {
    title: say('train.vary.compare'),
    text: compareAnswers(situation.rules, situation.split(guess), situation.split(rival)),
    picture: situation.picture([labelByColors(guess), guess], [labelByColors(rival), rival]),
    draft: guess,
  };
}
