import type { LessonText } from '../../course/lesson.ts';

export const varyYourColors: LessonText = () => ({
  id: 'vary-your-colors',
  title: 'Keep your colors varied',
  worth: 4.57,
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
});
