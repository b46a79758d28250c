import { groupDigits } from '@codebreaker/engine/words';
import { amount, capitalize } from '../../../words/grammar.ts';
import { whyGood } from '../../../words/merits.ts';
import { phrase } from '../../../words/phrase.ts';
import type { LessonText } from '../lesson.ts';
import { countColors, isPairAndSingles } from '../situation.ts';

const RED = 2;
const TITLE = 'A pair and two singles';

export const openWithAPair: LessonText = () => ({
  course: 'choosing',
  id: 'open-with-a-pair',
  title: 'Open with a pair',
  worth: 4.61,
  buildsOn: 'fit-every-row',
  habits: ['no-doubles'],
  rule: 'Open with a pair and two singles: one color twice, and two other colors once each.',
  points: [
    'The singles ask about more colors. The pair is there because most codes repeat a color.',
    'It does not matter which colors you take, or where you put them.',
  ],
  examples: [
    { title: 'Beside one color', rows: '', guess: 'GGBR', rival: 'GGGG' },
    { title: 'Beside four colors', rows: '', guess: 'GGBR', rival: 'GBRY' },
  ],
  drills: [
    {
      rows: [0, 0],
      demands: (guess) => guess.filter((color) => color === RED).length === 2,
      task: 'Make an opening with red as its pair.',
    },
    { rows: [0, 0], task: 'A new game begins. Make your opening.' },
  ],

  allows: ({ clues, all }) => (clues.length === 0 ? all.filter(isPairAndSingles) : []),
  praise: (situation, guess) => ({ title: TITLE, text: whyGood(situation.split(guess), situation) }),

  fault(_, guess) {
    if (isPairAndSingles(guess))
      return { title: 'A good opening, with another pair', text: ['This time, play red twice.'] };
    return {
      title: 'Not a pair and two singles',
      text: phrase`${guess} has ${amount(countColors(guess), 'color')}. Use three, and play one of them twice.`,
    };
  },

  show(situation, guess, rival) {
    if (!rival) return [{ ...this.praise(situation, guess), draft: guess }];
    const [own, other] = [guess, rival].map((code) => groupDigits(situation.split(code).parts[0]!.size));
    const text = phrase`${guess} leaves at most ${own!} codes. ${rival} can leave ${other!}.`;
    const picture = situation.picture(['With a pair', guess], [capitalize(amount(countColors(rival), 'color')), rival]);
    return [{ title: TITLE, text, picture, draft: guess }];
  },
});
