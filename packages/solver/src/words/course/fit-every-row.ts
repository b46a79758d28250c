import type { LessonText } from '../../course/lesson.ts';

export const fitEveryRow: LessonText = ({ correct, misplaced, either }) => ({
  id: 'fit-every-row',
  title: 'Fit every row',
  worth: 4.64,
  habits: ['overlooked-clue', 'dropped-finds', 'ruled-out-colors', 'repeated-row', 'missed-certain', 'small-change'],
  rule: `Play only a guess that could be the code: one that would give every row the ${either}s that it has.`,
  points: [
    `Start with the row that has the most ${either}s, and bet on which of its pegs earned them.`,
    `Pegs that earned ${correct}s stay in their slots. Those that earned ${misplaced}s move.`,
    `Do the same for the other rows. Then fill the open slots with pegs that add no ${either} to any row.`,
    'Check each row. If one objects, change your bet.',
  ],
  examples: [
    { title: 'One row', rows: 'GGBR=1,1', guess: 'YRBN' },
    { title: 'Two rows', rows: 'GBRY=0,1 RRNO=1,1', guess: 'NGOO' },
  ],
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
});
