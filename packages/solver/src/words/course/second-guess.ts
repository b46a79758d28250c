import type { LessonText } from '../../course/lesson.ts';

export const secondGuess: LessonText = ({ correct, misplaced, either }) => ({
  id: 'second-guess',
  title: 'Know your second guess',
  worth: 4.48,
  habits: ['early-shuffle', 'same-slots'],
  rule: `Keep one peg of your opening for each ${either}, but no more than two. Add new colors, to make a pair and two singles again.`,
  points: [
    `With any ${correct}, bet on your pair, and leave it where it is. With a ${misplaced} as well, move one peg of it.`,
    `With only ${misplaced}s, bet on your singles, and move them.`,
    `With three ${either}s this guess cannot win, but it finds out more than one that can. With four, so few codes fit that you can list them.`,
  ],
  takesAnyAsGood: true,
  examples: [
    { title: 'Bet on the pair', rows: 'GGBR=1,1', guess: 'GYGN' },
    { title: 'Bet on the singles', rows: 'GGBR=0,2', guess: 'BRYY' },
    { title: 'Keep no more than two', rows: 'GGBR=3,0', guess: 'GGYN' },
  ],
  drills: [
    {
      rows: [1, 1],
      feedbacks: ['1,0', '2,0'],
      task: 'Make your second guess.',
      tip: `There is at least one ${correct}, so bet on the pair.`,
    },
    {
      rows: [1, 1],
      feedbacks: ['0,1', '0,2'],
      task: 'Make your second guess.',
      tip: `There is no ${correct}, so bet on the singles.`,
    },
    {
      rows: [1, 1],
      feedbacks: ['1,1'],
      task: 'Make your second guess.',
      tip: `There is one ${either} of each kind, so one peg stays and one moves.`,
    },
    { rows: [1, 1], feedbacks: ['3,0', '2,1', '1,2', '0,3'], cannotWin: true, task: 'Make your second guess.' },
  ],
});
