import type { Rules } from '@codebreaker/engine';
import { colorNoun } from '@codebreaker/engine/rules';
import { groupDigits, plural } from '@codebreaker/engine/words';
import type { NumberMove, Remark, RowSign } from '../games/card.ts';
import { statusOf } from '../games/comparison.ts';
import type { Finished } from '../games/friends.ts';

export const ROW_SIGNS: Record<RowSign, string> = { Cracked: '★', Best: '✓', Good: '✓', Slip: '!', Blunder: '!!' };

/** How a game ended. One that is not stored here may be anybody's. */
export function describeResult({ played, game }: Finished): string {
  const guesses = plural(played.guesses.length, 'guess');
  const own = { won: `You won in ${guesses}`, lost: 'Out of guesses', 'given-up': 'You gave up' };
  const anybodys = { won: `Won in ${guesses}`, lost: 'Out of guesses', 'given-up': `Not broken after ${guesses}` };
  return (game ? own : anybodys)[statusOf(played)];
}

/** One sentence for a child. None gives away a better guess, since the row may be tried again. */
export function describeRemark(rules: Rules, remark: Remark): string {
  const { kind, row } = remark;
  const color = colorNoun(rules);
  const cut = 'before' in remark ? `${groupDigits(remark.before)} codes down to ${groupDigits(remark.after)}` : '';
  const sentences: Record<Remark['kind'], string> = {
    'missed-certain': `You could have worked out the code in row ${row}.`,
    'guess-limit': `Row ${row} was too risky with so few guesses left.`,
    'repeated-row': `Row ${row} was a guess that you had already made.`,
    'ruled-out-colors': `Row ${row} used a ${color} that was already out.`,
    'dropped-finds': `Row ${row} left out pegs that you had already found.`,
    'small-change': `Row ${row} changed too few pegs to tell you much.`,
    'early-shuffle': `Row ${row} moved pegs around before you knew the ${color}s.`,
    'few-colors': `Row ${row} tested too few ${color}s.`,
    'overlooked-clue': `Row ${row} could not be the code.`,
    'one-by-one': `Row ${row} tried one code, when it could have tested several.`,
    'look-alikes': `Row ${row} could not tell the last few codes apart.`,
    'untried-colors': `Row ${row} was the time to try a new ${color}.`,
    'same-slots': `Row ${row} left too many pegs where they were.`,
    'no-doubles': `Row ${row} was the time to play a ${color} twice.`,
    other: `Another guess in row ${row} would have told you more.`,

    'shortest-win': 'Nobody can beat the dodger on this board in fewer guesses.',
    'good-question': `Row ${row} was a clever question: it cut ${cut}.`,
    'worked-out': `After row ${row} only one code was left, and you found it.`,
    'every-clue': 'You used every clue: each guess could have been the code.',
    'good-guess': `Row ${row} was a good guess: it cut ${cut}.`,
    lucky: 'Luck was on your side this time!',

    'try-alone': 'Next time, try a row on your own before you ask for a hint.',
    'try-a-hint': 'Good try! Next time, ask for a hint when you are stuck.',
    'keep-going': 'Keep going: it gets easier with every game.',
  };
  return sentences[kind];
}

export function describeNumberMove({ before, after }: NumberMove): string {
  const now = after.toFixed(1);
  if (before === undefined) return `You need about ${now} guesses a game, luck aside.`;
  return after < before
    ? `You now need about ${now} guesses a game, down from ${before.toFixed(1)}.`
    : `You now need about ${now} guesses a game, up from ${before.toFixed(1)}.`;
}
