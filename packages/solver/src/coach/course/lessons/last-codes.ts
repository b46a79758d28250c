import type { Code } from '@codebreaker/engine';
import { amount, numberWord } from '../../../words/grammar.ts';
import { whyGood } from '../../../words/merits.ts';
import { listCodes, phrase } from '../../../words/phrase.ts';
import type { LessonText, Remark } from '../lesson.ts';
import { bestFirst, canWin, countParts, FEW, type Situation } from '../situation.ts';

const groupsOf = (situation: Situation, guess: Code) => amount(countParts(situation, guess), 'group');
const tellsAllApart = (situation: Situation, guess: Code) => countParts(situation, guess) === situation.fitting.length;

export const lastCodes: LessonText = ({ correct, misplaced, either }) => ({
  course: 'choosing',
  id: 'last-codes',
  title: 'Tell the last codes apart',
  worth: 4.52,
  buildsOn: 'fit-every-row',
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

  allows(situation) {
    const { all, fitting } = situation;
    if (fitting.length > FEW) return [];
    const parts = fitting.map((guess) => countParts(situation, guess));
    const most = Math.max(...parts);
    // With only two codes alike, the chance of winning at once makes up for them.
    const outsiders = most < fitting.length - 1 ? all.filter((guess) => tellsAllApart(situation, guess)) : [];
    return outsiders.length > 0 ? outsiders : fitting.filter((_, at) => parts[at] === most);
  },

  praise: (situation, guess) => ({
    title: 'Well split',
    text: tellsAllApart(situation, guess)
      ? whyGood(situation.split(guess), situation)
      : phrase`${guess} sorts the codes into ${groupsOf(situation, guess)}, and no code that fits makes more.`,
    picture: situation.picture(['Your guess', guess]),
  }),

  fault(situation, guess, answer) {
    if (canWin(situation, answer) && !canWin(situation, guess)) return situation.objection(guess);
    return {
      title: 'Some codes still look alike',
      text: phrase`${guess} sorts the codes into ${groupsOf(situation, guess)}. Another guess makes ${numberWord(countParts(situation, answer))}.`,
      picture: situation.picture(['Your guess', guess]),
    };
  },

  show(situation, guess, named) {
    const wins = canWin(situation, guess);
    // Beside a guess that cannot win stands the best that can, or else the reader would wonder about the others.
    const rival = named ?? bestFirst(situation, situation.fitting).at(wins ? -1 : 0)!;
    const weak = wins
      ? phrase`${rival} sorts them into only ${groupsOf(situation, rival)}. Codes in the same group would still look alike.`
      : phrase`${rival} sorts them into only ${groupsOf(situation, rival)}, and no other code that fits makes more.`;
    const best = wins
      ? phrase`${guess} could win, and it sorts them into ${groupsOf(situation, guess)}. Play that one.`
      : phrase`${guess} cannot win, but each code gives it different ${either}s. So your next guess is sure to win.`;
    return [
      listThem(situation),
      { title: 'Try one', text: weak, picture: situation.picture(['This guess', rival]), draft: rival },
      { title: 'Tell them apart', text: best, picture: situation.picture(['This guess', guess]), draft: guess },
    ];
  },
});

function listThem({ clues, fitting }: Situation): Remark {
  const title = 'List the codes';
  const list = phrase`Only ${numberWord(fitting.length)} codes fit every row: ${listCodes(fitting)}.`;
  const row = clues.findIndex(({ correct, misplaced }) => correct === 2 && misplaced === 2) + 1;
  if (row === 0) return { title, text: list };
  return { title, text: phrase`The code is row ${String(row)} with two pegs swapped. ${list}`, rows: [row] };
}
