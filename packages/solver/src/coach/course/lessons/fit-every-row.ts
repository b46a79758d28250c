import { phrase } from '../../../words/phrase.ts';
import type { LessonText } from '../lesson.ts';

export const fitEveryRow: LessonText = ({ correct, misplaced, either }) => ({
  course: 'choosing',
  id: 'fit-every-row',
  title: 'Fit every row',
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
  rule: `Play only a guess that could be the code: one that would give every row the ${either}s that it has.`,
  points: [
    `Start with the row that has the most ${either}s, and bet on which of its pegs earned them.`,
    `Pegs that earned ${correct}s stay in their slots. Those that earned ${misplaced}s move.`,
    `Do the same for the other rows. Then fill the open slots with pegs that add no ${either} to any row.`,
    'Check each row. If one objects, change your bet.',
  ],
  takesAnyFit: true,
  questions: [
    {
      rows: 'GBRY=0,0',
      draft: 'NON.',
      task: `Row 1 has no ${either}s. Which peg could fill the open slot?`,
      tip: 'None of its colors is in the code. Take one that it does not have.',
    },
    {
      rows: 'GBRY=1,0',
      draft: 'NON.',
      task: `Row 1 has one ${correct}, so one of its pegs stays in its slot. Which fills the open slot?`,
      tip: 'Look at what row 1 has in slot 4.',
    },
    {
      rows: 'GBRY=0,1',
      draft: 'NON.',
      task: `Row 1 has one ${misplaced}, so one of its pegs moves. Which could move to the open slot?`,
      tip: 'Take a peg that row 1 has in another slot.',
    },
    {
      rows: 'GBRY=1,1',
      draft: '..NO',
      task: 'Now one peg of row 1 stays, and another moves. Which two could fill the open slots?',
      tip: 'Copy slot 1 from the row. Then move in a peg from slot 3 or 4.',
    },
    {
      rows: 'GBRY=0,1 RRNO=1,1',
      draft: 'N.OO',
      task: `Row 2 has its ${either}s already. Which peg gives row 1 its ${misplaced}, and row 2 no more?`,
      tip: 'Move in a peg that row 1 has, and row 2 does not.',
    },
  ],
  examples: [{ title: 'Two rows', rows: 'GBRY=0,1 RRNO=1,1', guess: 'NGOO' }],
  drills: [
    {
      rows: [1, 1],
      feedbacks: ['1,1', '0,2', '1,2', '2,1'],
      task: 'Make a guess that fits this row.',
      tip: `Keep a peg in its slot for each ${correct}, and move one for each ${misplaced}. Fill up with new colors.`,
    },
    {
      rows: [2, 2],
      codes: [20, 60],
      task: 'Make a guess that fits both rows.',
      tip: `Bet on the row with more ${either}s. Then see what the other row still needs.`,
    },
    {
      rows: [3, 3],
      codes: [5, 20],
      task: 'Make a guess that fits all three rows.',
      tip: 'Take the rows one at a time. If you get stuck, go back and bet on another peg.',
    },
    {
      rows: [4, 4],
      codes: [2, 10],
      task: 'Make a guess that fits all four rows.',
      tip: `Before you play it, count the ${either}s that it would give each row.`,
    },
  ],

  allows: ({ fitting }) => fitting,
  praise: (_, guess) => ({
    title: 'It fits',
    text: phrase`${guess} could be the code.`,
    tried: guess,
  }),
  fault: (situation, guess) => situation.objection(guess),
  show: (situation, guess) => situation.stepsToward(guess),
});
