import type { Code, Rules } from '@codebreaker/engine';
import { listCodes, pegsOf } from '@codebreaker/engine/code';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import { whyGood } from '../../../words/merits.ts';
import { SPLIT_LABELS } from '../../../words/splits.ts';
import type { ChoosingLesson, CoachedSituation } from '../lesson.ts';
import { bestFirst, FEW } from '../situation.ts';
import { countParts, fitsAll, tellsApart } from '../../../deduction/row.ts';

const FIND_THEM = say('train.last.find');

/** How many different answers the guess can get. */
const countAnswers = (situation: CoachedSituation, guess: Code) =>
  say('train.last.answers', {
    guess: pegsOf(situation.rules, guess),
    count: countParts(situation.fitting, guess),
    total: situation.fitting.length,
  });

export const lastCodes: ChoosingLesson = {
  course: 'choosing',
  id: 'last-codes',
  title: say('review.look-alikes.title'),
  worth: 4.52,
  buildsOn: 'fit-every-row',
  habits: ['look-alikes', 'one-by-one', 'guess-limit'],
  rule: say('train.last.rule'),
  points: [say('train.last.list'), say('train.last.outsider')],
  takesAnyAsGood: true,
  examples: [
    { rows: 'NRGO=1,2 NBRG=1,1 NYOR=0,2', guess: 'GORO', rival: 'RGRO' },
    { rows: 'ONGO=0,1 BYNY=2,2', guess: 'YBNY', rival: 'NYBY' },
    { rows: 'BGRB=2,1 BOGB=2,0', guess: 'BRYN', rival: 'BRBB' },
  ],
  drills: [
    {
      rows: [2, 3],
      codes: [3, 4],
      reveals: 'codes',
      task: say('train.last.pick'),
      tip: say('train.last.pick.tip'),
    },
    {
      rows: [2, 3],
      codes: [3, 5],
      feedbacks: ['2,2'],
      reveals: 'count',
      task: FIND_THEM,
      tip: say('train.last.swap.tip'),
    },
    {
      rows: [2, 4],
      codes: [4, 6],
      cannotWin: true,
      reveals: 'codes',
      task: say('train.last.outside'),
      tip: say('train.last.outside.tip'),
    },
    {
      rows: [3, 3],
      codes: [4, 5],
      reveals: 'count',
      task: FIND_THEM,
    },
  ],

  allows({ all, fitting }) {
    if (fitting.length > FEW) return [];
    const parts = fitting.map((guess) => countParts(fitting, guess));
    const most = Math.max(...parts);
    // With only two codes alike, the chance of winning at once makes up for them.
    const outsiders = most < fitting.length - 1 ? all.filter((guess) => tellsApart(fitting, guess)) : [];
    return outsiders.length > 0 ? outsiders : fitting.filter((_, at) => parts[at] === most);
  },

  praise: (situation, guess) => ({
    title: say('train.last.passed'),
    text: tellsApart(situation.fitting, guess)
      ? whyGood(situation.rules, situation.split(guess))
      : sentences(countAnswers(situation, guess), say('train.last.most')),
    picture: situation.picture([SPLIT_LABELS.own, guess]),
  }),

  fault(situation, guess, answer) {
    if (fitsAll(situation.clues, answer) && !fitsAll(situation.clues, guess)) return situation.objection(guess);
    const another = say('train.last.another', { count: countParts(situation.fitting, answer) });
    return {
      title: say('train.last.missed'),
      text: sentences(countAnswers(situation, guess), another),
      picture: situation.picture([SPLIT_LABELS.own, guess]),
    };
  },

  show(situation, guess, named) {
    const { rules, clues, fitting } = situation;
    const wins = fitsAll(situation.clues, guess);
    // Beside a guess that cannot win stands the best that can, or else the reader would wonder about the others.
    const rival = named ?? bestFirst(situation, fitting).at(wins ? -1 : 0)!;
    const swapped = clues.findIndex(({ correct, misplaced }) => correct === 2 && misplaced === 2) + 1;
    const trying = (title: Sentence, draft: Code, verdict: Sentence) => ({
      title,
      text: sentences(countAnswers(situation, draft), verdict),
      picture: situation.picture([SPLIT_LABELS.shown, draft]),
      draft,
    });
    return [
      {
        title: say('train.last.listed'),
        text: sentences(swapped > 0 && say('proof.oneSwap', { row: swapped }), listFitting(rules, fitting)),
        rows: swapped > 0 ? [swapped] : undefined,
      },
      trying(say('train.last.try'), rival, wins ? say('train.last.weak') : say('train.last.most')),
      trying(say('train.last.apart'), guess, wins ? say('train.last.play') : say('train.last.sure')),
    ];
  },
};

export const listFitting = (rules: Rules, codes: readonly Code[]): Sentence =>
  say('train.last.codes', { codes: listCodes(rules, codes) });
