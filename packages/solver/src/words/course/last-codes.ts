import type { LessonText } from '../../course/lesson.ts';

export const lastCodes: LessonText = ({ correct, misplaced, either }) => ({
  id: 'last-codes',
  title: 'Tell the last codes apart',
  worth: 4.52,
  habits: ['look-alikes', 'one-by-one', 'guess-limit'],
  rule: `When six codes or fewer fit, list them. Play the one that sorts them into the most groups, by the ${either}s that each would give it.`,
  points: [
    'To list them, make one guess that fits. Then change your bet, a peg at a time, to find the others.',
    `A row with two ${correct}s and two ${misplaced}s is one swap from the code. Try each swap against the other rows.`,
    'If even the best of them leaves three codes alike, or two pairs alike, look for a guess that cannot win but tells them all apart.',
  ],
  takesAnyAsGood: true,
  examples: [
    { title: 'Six codes', rows: 'NRGO=1,2 NBRG=1,1 NYOR=0,2', guess: 'GORO', rival: 'RGRO' },
    { title: 'One swap away', rows: 'ONGO=0,1 BYNY=2,2', guess: 'YBNY', rival: 'NYBY' },
    { title: 'A guess that cannot win', rows: 'BGRB=2,1 BOGB=2,0', guess: 'BRYN', rival: 'BRBB' },
  ],
  drills: [
    {
      rows: [2, 3],
      codes: [3, 4],
      reveals: 'codes',
      task: 'Play the code that tells these apart best.',
      tip: `Pick one. What ${either}s would it get if each of the others were the code?`,
    },
    {
      rows: [2, 3],
      codes: [3, 5],
      feedbacks: ['2,2'],
      reveals: 'count',
      task: 'Find the codes that fit, and play the one that tells them apart best.',
      tip: 'The code is the last row with two pegs swapped.',
    },
    {
      rows: [2, 4],
      codes: [4, 6],
      cannotWin: true,
      reveals: 'codes',
      task: 'Make a guess that cannot win, but tells these all apart.',
      tip: 'Look at where the codes differ, and ask about several of those colors at once.',
    },
    {
      rows: [3, 3],
      codes: [4, 5],
      reveals: 'count',
      task: 'Find the codes that fit, and play the one that tells them apart best.',
    },
  ],
});
