import { score, type Clue, type Code } from '@codebreaker/engine';
import { keyPegsOf } from '@codebreaker/engine/feedback';
import { say, type Sentence } from '@codebreaker/messages';
import { countOf } from '../../../deduction/row.ts';
import { whyGood } from '../../../words/merits.ts';
import type { ChoosingLesson } from '../lesson.ts';
import { askForThreeColors, FEW, isPairAndSingles } from '../situation.ts';

const task = say('train.second.task');
const ON_THE_PAIR = say('train.second.pair');
const ON_THE_SINGLES = say('train.second.singles');

export const secondGuess: ChoosingLesson = {
  course: 'choosing',
  id: 'second-guess',
  title: say('train.second.title'),
  worth: 4.48,
  buildsOn: 'open-with-a-pair',
  habits: ['early-shuffle'],
  rule: say('train.second.rule'),
  points: [ON_THE_PAIR, ON_THE_SINGLES, say('train.second.three')],
  takesAnyAsGood: true,
  examples: [
    { rows: 'GGBR=1,1', guess: 'GYGN' },
    { rows: 'GGBR=0,2', guess: 'BRYY' },
    { rows: 'GGBR=3,0', guess: 'GGYN' },
  ],
  drills: [
    { rows: [1, 1], feedbacks: ['1,0', '2,0'], task },
    { rows: [1, 1], feedbacks: ['0,1', '0,2'], task, tip: ON_THE_SINGLES },
    { rows: [1, 1], feedbacks: ['1,1'], task },
    { rows: [1, 1], feedbacks: ['3,0', '2,1', '1,2', '0,3'], cannotWin: true, task },
  ],

  allows({ clues, all, fitting }) {
    const opening = clues[0]!;
    if (clues.length !== 1 || !isPairAndSingles(opening.guess) || fitting.length <= FEW) return [];
    return all.filter((guess) => isPairAndSingles(guess) && keepsPattern(opening, guess));
  },

  praise: (situation, guess) => ({
    title: say('train.second.passed'),
    text: whyGood(situation.rules, situation.split(guess)),
  }),

  fault({ rules, clues: [opening] }, guess) {
    if (!keepsPattern(opening!, guess))
      return { title: say('train.second.otherPegs'), text: tellPattern(opening!), rows: [1] };
    return { title: say('train.second.rightPegs'), text: askForThreeColors(rules, guess) };
  },

  show(situation, guess) {
    const opening = situation.clues[0]!;
    const kept = guess.map((color) => (opening.guess.includes(color) ? color : null));
    return [
      { title: say('train.second.keep'), text: tellPattern(opening), rows: [1], tried: kept, draft: kept },
      { title: say('train.second.add'), text: whyGood(situation.rules, situation.split(guess)), draft: guess },
    ];
  },
};

/** Which pegs of the opening a second guess keeps, and how many of them stay in their slots. */
function patternFor({ correct, misplaced }: Clue): { from: 'pair' | 'singles'; stay: number; move: number } {
  const kept = Math.min(2, correct + misplaced);
  if (correct === 0) return { from: 'singles', stay: 0, move: kept };
  const move = Math.min(1, misplaced);
  return { from: 'pair', stay: kept - move, move };
}

function keepsPattern(opening: Clue, guess: Code): boolean {
  const { from, stay, move } = patternFor(opening);
  const kept = guess.filter((color) => opening.guess.includes(color));
  const isRightKind = (color: number) =>
    from === 'pair' ? countOf(color, opening.guess) === 2 : countOf(color, opening.guess) * countOf(color, kept) === 1;
  return kept.length === stay + move && kept.every(isRightKind) && score(guess, opening.guess).correct === stay;
}

function tellPattern(opening: Clue): Sentence {
  const { from, stay, move } = patternFor(opening);
  const keys = keyPegsOf(opening);
  return from === 'singles'
    ? say('train.second.keepSingles', { keys, move })
    : say('train.second.keepPair', { keys, move, stay });
}
