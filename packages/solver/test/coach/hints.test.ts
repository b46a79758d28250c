import { formatPhrase, parseBoard } from '@codebreaker/engine';
import { describe, expect, test } from 'vitest';
import { forGames, position } from '../games.ts';
import { allCodes } from '../plain.ts';
import { checkProof, isTrueOf } from '../proofs.ts';
import { generatePuzzle, giveHint, listCandidates, listTechniques } from '../../src/index.ts';

/** Presses Hint until it has no more to say, each time from a stored copy of the hints before. */
function pressOn(rules, clues, request = {}, given = []) {
  const hints = [];
  while (hints.at(-1)?.kind !== 'done') {
    expect(hints.length).toBeLessThan(100);
    const stored = JSON.parse(JSON.stringify([...given, ...hints]));
    hints.push(giveHint(rules, clues, { ask: 'step', given: stored, ...request }));
  }
  return hints;
}

const wordsOf = (rules, hints) => hints.map(({ text }) => formatPhrase(rules, text)).join(' ');
const everywhere = (rules, ...colors) => Array(rules.pegs).fill(colors);

describe('in a game', () => {
  test('an easy deduction is asked first, and the next press gives the step', () => {
    const [rules, clues] = position('classic NNOO=0,0');
    const [ask, step, next] = pressOn(rules, clues);
    expect(ask).toMatchObject({ kind: 'ask', rows: [1], question: { kind: 'out', out: [4, 5] } });
    expect(wordsOf(rules, [ask])).not.toMatch(/brown|orange/);
    expect(step.step.conclusion).toBe('brown and orange are out');
    expect(next.question.kind).toBe('fills');
  });

  test('the count and the best guess are separate requests', () => {
    const [rules, clues] = position('classic NNOO=0,0');
    expect(wordsOf(rules, [giveHint(rules, clues, { ask: 'count' })])).toContain('256');
    expect(giveHint(rules, clues, { ask: 'guess' }).text.some(Array.isArray)).toBe(true);
  });

  test('there is nothing to work out before the first guess', () => {
    expect(giveHint(parseBoard('classic'), [], { ask: 'step' }).kind).toBe('done');
  });

  test('it skips what the notes show', () => {
    const [rules, clues] = position('classic NNOO=0,0');
    expect(pressOn(rules, clues, { ruledOut: everywhere(rules, 4, 5) }).filter(({ step }) => step)).toEqual([]);
  });

  test('it skips what later guesses respect, but not what they overlook', () => {
    const conclusions = (text) => pressOn(...position(text)).flatMap(({ step }) => step?.conclusion ?? []);
    expect(conclusions('classic NNOO=0,0 GGBB=1,1').join()).not.toMatch(/orange.* out/);
    expect(conclusions('classic NNOO=0,0 GGBO=1,1').join()).toMatch(/orange.* out/);
  });

  test('it does not repeat a step from an earlier row', () => {
    const [rules, clues] = position('classic NNOO=0,0 GGBO=1,1');
    const later = pressOn(rules, clues, {}, pressOn(rules, clues.slice(0, 1)));
    expect(later.flatMap(({ step }) => step?.technique ?? [])).not.toContain('nothing-there');
  });

  test('a player who places the peg that a deduction asks for is shown why it is right', () => {
    const [rules, clues] = position('classic GGBB=1,0 RGBB=2,0');
    const ask = giveHint(rules, clues, { ask: 'step' });
    expect(ask).toMatchObject({ kind: 'ask', technique: 'compare-slots', question: { kind: 'stays' } });
    const answer = giveHint(rules, clues, { ask: 'step', given: [ask], draft: [2] });
    expect(answer).toMatchObject({ kind: 'step', praise: 'Right', draft: [2, null, null, null] });
  });

  test('it doubts an unfounded note once, and does not build on it', () => {
    const [rules, clues] = position('classic NNOO=0,0');
    const hints = pressOn(rules, clues, { ruledOut: [[2]] });
    expect(hints.slice(0, 3).map(({ kind }) => kind)).toEqual(['note', 'ask', 'step']);
    expect(hints[0].notes).toEqual([{ slot: 0, color: 2 }]);
    expect(wordsOf(rules, hints)).toContain('red is not in slot 1, but the rows do not prove that');
  });

  test.each(['mini', 'classic', 'lock', '4x6-norepeats'])('on %s all is true, and new', (board) => {
    const rules = parseBoard(board);
    forGames(rules, { runs: 12, rows: [2, 5] }, (clues) => {
      const fitting = listCandidates(rules, clues);
      const said = new Set();
      for (const { step, told } of pressOn(rules, clues).filter(({ kind }) => kind === 'step')) {
        const meets = (code) => told.every((claim) => isTrueOf(rules, claim, code));
        expect(fitting.every(meets), step.text).toBe(true);
        expect(step.technique).not.toBe('suppose');
        expect(said).not.toContain(JSON.stringify(step.claims));
        said.add(JSON.stringify(step.claims));
      }
    });
  });
});

describe('in a puzzle', () => {
  const rules = parseBoard('classic');

  test.each([1, 2, 3, 4, 5])('hints alone solve level %i, with nothing harder', (level) => {
    const { clues, answer } = generatePuzzle(rules, { level, seed: 3 });
    const hints = pressOn(rules, clues, { puzzle: true });
    expect(hints.map(({ kind }) => kind).join(' ')).toMatch(/^(look step )+done$/);
    const steps = hints.flatMap(({ step }) => step ?? []);
    expect(checkProof(rules, allCodes(rules), clues, steps)).toEqual([answer]);
    const allowed = listTechniques().flatMap((technique) => (technique.level <= level ? technique.id : []));
    expect(allowed).toEqual(expect.arrayContaining(steps.map(({ technique }) => technique)));
  });

  test('they start from the notes, and call a wrong note wrong', () => {
    const [, clues] = position('classic BGOR=3,0 YYGN=0,0 NOOY=2,0');
    const [look] = pressOn(rules, clues, { puzzle: true, ruledOut: everywhere(rules, 0, 3, 4) });
    expect(look).toMatchObject({ kind: 'look', rows: [1] });
    expect(wordsOf(rules, pressOn(rules, clues, { puzzle: true, ruledOut: [[1]] }).slice(0, 1))).toBe(
      'Check your notes. They say that blue is not in slot 1, but that is wrong.',
    );
  });
});
