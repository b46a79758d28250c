import { textOf } from '@codebreaker/messages';
import { rowArraysOf } from '../src/game.ts';
import { describe, expect, test } from 'vitest';
import { played } from './games.ts';
import { makeHighScore, parseName, setsRecord } from '../src/results/high-score.ts';
import { parseBoard } from '../src/index.ts';
import { shareText } from '../src/results/share.ts';

describe('a game', () => {
  test('offers its board as parallel arrays, with pins in the order R, W, O', () => {
    const { rules, clues } = played('mini', 'RGB', 'RRR RBY YRB');
    expect(rowArraysOf(rules, clues)).toEqual({
      colors: [[...'RRR'], [...'RBY'], [...'YRB']],
      pins: [[...'ROO'], [...'RWO'], [...'RWO']],
    });
  });

  test('hides its secret until it is over', () => {
    const game = played('mini', 'RGB', 'WWW');
    expect(game.secret).toBeUndefined();
    expect(JSON.stringify(game)).not.toContain('[0,4,1]');
    expect(game.giveUp()).toMatchObject({ status: 'given-up', secret: [0, 4, 1] });
  });

  test('is unchanged by a move', () => {
    const game = played('mini', 'RGB');
    expect(game.guess([0, 4, 1]).status).toBe('won');
    expect(game).toMatchObject({ status: 'playing', clues: [] });
  });

  test('is lost by ten misses, but won by the tenth guess', () => {
    expect(played('mini', 'RGB', 'WWW '.repeat(10))).toMatchObject({ status: 'lost', secret: [0, 4, 1] });
    expect(played('mini', 'RGB', 'WWW '.repeat(9) + 'RGB').status).toBe('won');
  });

  test('refuses a move after its end, and a guess that is no code', () => {
    expect(() => played('mini', 'RGB', 'RGB RGB')).toThrow('No move can follow');
    expect(() => played('mini', 'RGB').guess([0, 1, 5])).toThrow('no peg number 5');
  });

  test('is shared as key pegs and an invitation, without colors or figures', () => {
    expect(textOf(shareText(played('classic', 'ROGG', 'NRGO ROGG'), 'link'))).toBe(
      'Codebreaker classic: won in 2 guesses\n🟩🟡🟡·\n🟩🟩🟩🟩\n(🟩 right place, 🟡 wrong place)\nlink',
    );
  });
});

describe('a record', () => {
  const winInTwo = (setup) => played('mini', 'RGB', 'RRR RGB', setup);

  test('falls to fewer rounds, and stands on a tie', () => {
    const against = (score) => setsRecord(winInTwo(), score && { name: 'Ada', score });
    expect([undefined, 3, 2, 1].map(against)).toEqual([true, true, false, false]);
  });

  test('is set only by an unhinted win against a code that nobody knew', () => {
    const origins = ['random', 'daily', 'picked', 'challenge', 'replay', 'daily-replay'];
    expect(origins.map((origin) => setsRecord(winInTwo({ origin })))).toEqual([true, true, false, false, false, false]);
    expect(setsRecord(played('mini', 'RGB').withHint().guess([0, 4, 1]))).toBe(false);
    expect(setsRecord(played('mini', 'RGB', 'WWW '.repeat(10)))).toBe(false);
  });

  test('has a name of at most 40 characters as a person counts them', () => {
    expect(parseName('👩‍👩‍👧'.repeat(40))).toBe('👩‍👩‍👧'.repeat(40));
    expect(parseName('  ')).toBe('Anonymous');
    for (const name of ['\u200b', '\u200e \u2060', '\u3164', '\u2800', '\ufe0f\u00ad']) {
      expect(() => parseName(name)).toThrow('can be seen');
      expect(makeHighScore(parseBoard('mini'), name, 3).name).toBe(name);
    }
    expect(parseName('דנה\u200f')).toBe('דנה\u200f');
    expect(() => parseName('a'.repeat(41))).toThrow('at most 40');
    for (const name of ['a\x1b[2Jb', 'a\nb', 'a\u2028b', 'a\u202eb', 'a\x9bb'])
      expect(() => parseName(name)).toThrow('control characters');
  });

  test.each([0, 11, 2.5, NaN])('cannot have the score %d on mini', (score) => {
    expect(() => makeHighScore(parseBoard('mini'), 'Ada', score)).toThrow('out of range');
  });
});
