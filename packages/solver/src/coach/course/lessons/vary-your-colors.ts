import type { Code } from '@codebreaker/engine';
import { amount, capitalize } from '../../../words/grammar.ts';
import { phrase } from '../../../words/phrase.ts';
import type { CoachedSituation, LessonText, Remark } from '../lesson.ts';
import { bestFirst, canWin, countColors, countParts } from '../situation.ts';

const isVaried = (code: Code) => countColors(code) > 2;
const colorsIn = (code: Code) => amount(countColors(code), 'color');

export const varyYourColors: LessonText = () => ({
  course: 'choosing',
  id: 'vary-your-colors',
  title: 'Keep your colors varied',
  worth: 4.57,
  buildsOn: 'fit-every-row',
  habits: ['few-colors', 'untried-colors'],
  rule: 'Of the guesses that fit every row, play one with three or four colors, if there is one.',
  points: [
    'Each color in a guess is a question. A guess with only one or two colors asks too little.',
    'If your guess fits but has only two colors, try another color in one of its slots.',
  ],
  examples: [{ title: 'Two guesses that fit', rows: 'GGBR=1,0', guess: 'GYNN', rival: 'BBBB' }],
  drills: [
    {
      rows: [1, 1],
      task: 'Make a guess that fits this row and has at least three colors.',
    },
    {
      rows: [2, 2],
      codes: [12, 60],
      task: 'Make a guess that fits both rows and has at least three colors.',
    },
    {
      rows: [3, 3],
      codes: [7, 20],
      task: 'Make a guess that fits all three rows and has at least three colors.',
    },
  ],

  allows: ({ clues, fitting }) => (clues.length > 0 ? fitting.filter(isVaried) : []),

  praise: (_, guess) => ({
    title: 'It fits, and it is varied',
    text: phrase`${guess} could be the code, and it asks about ${colorsIn(guess)}.`,
    tried: guess,
  }),

  fault(situation, guess) {
    if (!canWin(situation, guess)) return situation.objection(guess);
    return {
      title: 'It fits, but it asks too little',
      text: phrase`${guess} has only ${colorsIn(guess)}. Find a guess that fits and has at least three.`,
    };
  },

  show(situation, guess, rival) {
    if (rival) return [compare(situation, guess, rival)];
    const plain = situation.fitting.filter((code) => !isVaried(code));
    return [...situation.stepsToward(guess), compare(situation, guess, bestFirst(situation, plain).at(-1)!)];
  },
});

function compare(situation: CoachedSituation, guess: Code, rival: Code): Remark {
  const groupsOf = (code: Code) => amount(countParts(situation, code), 'group');
  return {
    title: 'More colors find out more',
    text: phrase`${guess} and ${rival} both fit. The first sorts the codes into ${groupsOf(guess)}, and the second into only ${groupsOf(rival)}.`,
    picture: situation.picture([capitalize(colorsIn(guess)), guess], [capitalize(colorsIn(rival)), rival]),
    draft: guess,
  };
}
