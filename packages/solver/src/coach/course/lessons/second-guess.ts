import { score, type Clue, type Code } from '@codebreaker/engine';
import { groupDigits } from '@codebreaker/engine/words';
import { countOf } from '../../../deduction/row.ts';
import { amount } from '../../../words/grammar.ts';
import { whyGood } from '../../../words/merits.ts';
import { phrase } from '../../../words/phrase.ts';
import { feedbackNouns } from '../../../words/vocabulary.ts';
import type { CoachedSituation, LessonText } from '../lesson.ts';
import { canWin, countColors, FEW, isPairAndSingles } from '../situation.ts';

export const secondGuess: LessonText = ({ correct, misplaced, either }) => ({
  course: 'choosing',
  id: 'second-guess',
  title: 'Know your second guess',
  worth: 4.48,
  buildsOn: 'open-with-a-pair',
  habits: ['early-shuffle'],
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

  allows({ clues, all, fitting }) {
    const opening = clues[0]!;
    if (clues.length !== 1 || !isPairAndSingles(opening.guess) || fitting.length <= FEW) return [];
    return all.filter((guess) => isPairAndSingles(guess) && keepsPattern(opening, guess));
  },

  praise: (situation, guess) => ({ title: 'That is the pattern', text: whyGood(situation.split(guess), situation) }),

  fault(situation, guess) {
    if (!keepsPattern(situation.clues[0]!, guess))
      return {
        title: 'Keep other pegs',
        text: [`${tellPattern(situation)} Fill the other slots with new colors.`],
        rows: [1],
      };
    return {
      title: 'You kept the right pegs',
      text: phrase`But ${guess} has ${amount(countColors(guess), 'color')}. Choose the new ones so that you have a pair and two singles.`,
    };
  },

  show(situation, guess) {
    const kept = guess.map((color) => (situation.clues[0]!.guess.includes(color) ? color : null));
    const most = groupDigits(situation.split(guess).parts[0]!.size);
    const all = groupDigits(situation.fitting.length);
    const text = canWin(situation, guess)
      ? phrase`Make a pair and two singles. ${guess} could win, and leaves at most ${most} of the ${all} codes.`
      : phrase`Make a pair and two singles. ${guess} cannot win, but it leaves at most ${most} of the ${all} codes.`;
    return [
      { title: 'Keep some pegs', text: [tellPattern(situation)], rows: [1], tried: kept, draft: kept },
      { title: 'Add new colors', text, draft: guess },
    ];
  },
});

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

function tellPattern(situation: CoachedSituation): string {
  const { from, stay, move } = patternFor(situation.clues[0]!);
  const { correct, misplaced, either } = feedbackNouns(situation);
  if (from === 'singles') {
    return move === 1
      ? `The row has just one ${misplaced}, so keep one of the singles, and move it.`
      : `The row has only ${misplaced}s, so keep both singles, and move them.`;
  }
  if (move > 0) return `The row has both kinds of ${either}, so keep the pair: one of its pegs stays, and one moves.`;
  return stay === 1
    ? `The row has just one ${correct}, so keep one peg of the pair, in its slot.`
    : `The row has only ${correct}s, so keep the pair, in its slots.`;
}
