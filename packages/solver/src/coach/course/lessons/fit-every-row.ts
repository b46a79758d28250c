import { pegsOf } from '@codebreaker/engine/code';
import { say } from '@codebreaker/messages';
import type { ChoosingLesson } from '../lesson.ts';

const task = (rows: number) => say('train.fit.task', { rows });

export const fitEveryRow: ChoosingLesson = {
  course: 'choosing',
  id: 'fit-every-row',
  title: say('train.fit.title'),
  worth: 4.64,
  habits: [
    'overlooked-clue',
    'dropped-finds',
    'ruled-out-colors',
    'repeated-row',
    'missed-certain',
    'small-change',
    'same-slots',
  ],
  rule: say('train.fit.rule'),
  points: [say('train.fit.bet'), say('train.fit.keep'), say('train.fit.check')],
  takesAnyFit: true,
  questions: [
    { rows: 'GBRY=0,0', draft: 'NON.', task: say('train.fit.none'), tip: say('train.fit.none.tip') },
    { rows: 'GBRY=1,0', draft: 'NON.', task: say('train.fit.stays'), tip: say('train.fit.stays.tip') },
    { rows: 'GBRY=0,1', draft: 'NON.', task: say('train.fit.moves'), tip: say('train.fit.moves.tip') },
    { rows: 'GBRY=1,1', draft: '..NO', task: say('train.fit.both'), tip: say('train.fit.both.tip') },
    { rows: 'GBRY=0,1 RRNO=1,1', draft: 'N.OO', task: say('train.fit.two'), tip: say('train.fit.two.tip') },
  ],
  examples: [{ rows: 'GBRY=0,1 RRNO=1,1', guess: 'NGOO' }],
  drills: [
    { rows: [1, 1], feedbacks: ['1,1', '0,2', '1,2', '2,1'], task: task(1), tip: say('train.fit.keep') },
    { rows: [2, 2], codes: [20, 60], task: task(2) },
    { rows: [3, 3], codes: [5, 20], task: task(3) },
    { rows: [4, 4], codes: [2, 10], task: task(4), tip: say('train.fit.check') },
  ],

  allows: ({ fitting }) => fitting,
  praise: ({ rules }, guess) => ({
    title: say('train.fit.passed'),
    text: say('train.fit.praise', { guess: pegsOf(rules, guess) }),
    tried: guess,
  }),
  fault: (situation, guess) => situation.objection(guess),
  show: (situation, guess) => situation.stepsToward(guess),
};
