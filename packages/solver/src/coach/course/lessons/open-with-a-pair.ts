import { pegsOf } from '@codebreaker/engine/code';
import { say, sentences } from '@codebreaker/messages';
import { countOf } from '../../../deduction/row.ts';
import { whyGood } from '../../../words/merits.ts';
import type { ChoosingLesson } from '../lesson.ts';
import { askForThreeColors, isPairAndSingles, labelByColors } from '../situation.ts';

const RED = 2;

const TITLE = say('train.pair.passed');

export const openWithAPair: ChoosingLesson = {
  course: 'choosing',
  id: 'open-with-a-pair',
  title: say('train.pair.title'),
  worth: 4.61,
  buildsOn: 'fit-every-row',
  habits: ['no-doubles'],
  rule: say('train.pair.rule'),
  points: [say('train.pair.why'), say('train.pair.any')],
  examples: [
    { rows: '', guess: 'GGBR', rival: 'GGGG' },
    { rows: '', guess: 'GGBR', rival: 'GBRY' },
  ],
  drills: [
    { rows: [0, 0], demands: (guess) => countOf(RED, guess) === 2, task: say('train.pair.red') },
    { rows: [0, 0], task: say('train.pair.task') },
  ],

  allows: ({ clues, all }) => (clues.length === 0 ? all.filter(isPairAndSingles) : []),
  praise: (situation, guess) => ({ title: TITLE, text: whyGood(situation.rules, situation.split(guess)) }),
  fault: ({ rules }, guess) => ({
    title: say('train.notYet'),
    text: isPairAndSingles(guess) ? say('train.pair.notRed') : askForThreeColors(rules, guess),
  }),

  show(situation, guess, rival) {
    const { rules } = situation;
    if (!rival) return [{ ...this.praise(situation, guess), draft: guess }];
    const other = say('train.pair.rival', { rival: pegsOf(rules, rival), most: situation.split(rival).parts[0]!.size });
    const picture = situation.picture([labelByColors(guess), guess], [labelByColors(rival), rival]);
    return [{ title: TITLE, text: sentences(whyGood(rules, situation.split(guess)), other), picture, draft: guess }];
  },
};
