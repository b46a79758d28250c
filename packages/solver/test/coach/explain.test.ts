import { formatCode, formatPhrase, InputError, parseBoard, parseClue, seededRandom } from '@codebreaker/engine';
import { expect, test } from 'vitest';
import { everyStep, forGames, oneAnswer, position } from '../games.ts';
import { allCodes } from '../plain.ts';
import { checkProof, countSteps } from '../proofs.ts';
import { explain, findConflict, findFacts, listTechniques, SolverError } from '../../src/index.ts';

const PADLOCK = 'lock 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1';

test('proves one-answer positions on classic soundly, and in few steps of few words', () => {
  const [rules, random] = [parseBoard('classic'), seededRandom(1)];
  const codes = allCodes(rules);
  const words = [];
  const lengths = Array.from({ length: 100 }, () => {
    const clues = oneAnswer(rules, random);
    const { steps, codes: answers } = explain(rules, clues);
    expect(checkProof(rules, codes, clues, steps)).toEqual(answers);
    words.push(...everyStep(steps).map(({ text }) => text.split(' ').length));
    return countSteps(steps);
  }).sort((one, other) => one - other);
  expect(lengths[50]).toBeLessThanOrEqual(10);
  expect(lengths[90]).toBeLessThanOrEqual(18);
  words.sort((one, other) => one - other);
  expect(words[Math.floor(words.length * 0.5)]).toBeLessThanOrEqual(20);
  expect(words[Math.floor(words.length * 0.9)]).toBeLessThanOrEqual(30);
});

test('reads a row with no key pegs as that, and first, though comparing it would be shorter', () => {
  const { steps } = explain(...position('classic BBOO=0,0 ROBY=0,2 NOGY=1,2 BYNY=1,1'));
  expect(steps[0].text).toBe('Row 1 has no key pegs. So blue and orange are out.');
  expect(steps[1]).toMatchObject({
    premises: 'We know that blue and orange are out.',
    text: 'Row 2 has 2 key pegs. They can only be for red and yellow. So red is in the code.',
    lead: ['Row 2 has 2 key pegs. They can only be for ', [2], ' and ', [3], '. So '],
  });
  expect(steps[1].marks.filter(({ row }) => row === 2).map(({ is }) => is)).toEqual(['earns', 'out', 'out']);
});

test.each(['classic', 'mini', 'lock'])('on %s no other technique reads a row with no key pegs', (board) => {
  const rules = parseBoard(board);
  forGames(rules, { runs: 60, rows: [2, 5], mistakes: true }, (clues) => {
    const isEmpty = (row) => clues[row - 1].correct + clues[row - 1].misplaced === 0;
    const { steps } = findConflict(rules, clues) ?? explain(rules, clues);
    const readers = everyStep(steps).filter(({ rows = [] }) => rows.some(isEmpty));
    expect(readers.filter(({ technique }) => technique !== 'nothing-there')).toEqual([]);
  });
});

test('marks only the pegs that set two compared rows apart', () => {
  const { steps } = explain(...position('classic RNOY=1,2 YRGN=1,1'));
  expect(steps.find(({ technique }) => technique === 'compare-pegs')).toMatchObject({
    text: 'Order aside, row 2 is row 1 with green in place of orange. It has 1 key peg fewer. That means orange got one, and green did not. So orange is in the code, and green is out.',
    marks: [
      { row: 1, slot: 3, is: 'earns' },
      { row: 2, slot: 3, is: 'out' },
    ],
  });
});

test('counts a color only if a later step builds on that', () => {
  const [rules, random] = [parseBoard('classic'), seededRandom(2)];
  for (let run = 0; run < 30; run++) {
    const steps = everyStep(explain(rules, oneAnswer(rules, random)).steps);
    for (const { label, technique, claims, text } of steps) {
      if (technique === 'nothing-there' || technique === 'all-there') continue;
      const given = steps.filter(({ uses }) => uses?.includes(label)).flatMap((later) => later.given);
      const counted = claims.filter(({ kind }) => kind === 'count').map(({ color }) => color);
      expect(
        given.map(({ color }) => color),
        text,
      ).toEqual(expect.arrayContaining(counted));
    }
  }
});

test('opens the padlock in at most ten steps, and speaks of digits', () => {
  const [rules, clues] = position(PADLOCK);
  const { steps, outcome } = explain(rules, clues);
  expect(checkProof(rules, allCodes(rules), clues, steps).map((code) => formatCode(rules, code))).toEqual(['042']);
  expect(countSteps(steps)).toBeLessThanOrEqual(10);
  expect(steps.map(({ technique }) => technique)).not.toContain('missing-pegs');
  expect(formatPhrase(rules, outcome)).toBe('So the code is 042.');
  const words = [...steps.map(({ text }) => text), ...listTechniques({ rules }).map(({ lesson }) => lesson)];
  expect(words.join(' ')).not.toMatch(/color|blue/);
});

test('lists the last few codes when the rows prove no more', () => {
  const [rules, clues] = position('3x3 GGG=1,0 BBB=2,0');
  expect(formatPhrase(rules, explain(rules, clues).outcome)).toBe(
    'Nothing more can be proved about any one peg or slot. 3 codes fit: GBB, BGB and BBG.',
  );
});

test('keeps to a level when asked, and says what that leaves unproved', () => {
  const [rules, clues] = position('classic GGBB=1,1 OYOY=2,0 GRGN=1,1 YNBY=0,1');
  expect(explain(rules, clues)).toMatchObject({ level: 3, unproved: [] });
  const { level, unproved } = explain(rules, clues, { level: 2 });
  expect(level).toBeLessThanOrEqual(2);
  expect(unproved).not.toEqual([]);
});

test('says plainly that it has no proof where a huge board outlasts its budget', () => {
  const rules = parseBoard('7x10');
  const { unproved, outcome, codes } = explain(rules, oneAnswer(rules, seededRandom(1)));
  expect(unproved).not.toEqual([]);
  expect(formatPhrase(rules, outcome)).toBe(
    `No further step was found. Checking every code shows that the code is ${formatCode(rules, codes[0])}.`,
  );
});

test('proves a position where a supposition places a color more often than it can occur', () => {
  const [rules, clues] = position('6x4 BRBBGG=3,2 GRYYRB=2,2 RGGBYB=1,4 GGBYYR=2,2');
  expect(checkProof(rules, allCodes(rules), clues, explain(rules, clues).steps)).toHaveLength(1);
});

test('refuses rows that no code fits', () => {
  expect(() => explain(...position('classic GGGG=1,0 GGGG=2,0'))).toThrow(SolverError);
});

test.each([explain, findFacts, findConflict])('%o refuses a malformed guess', (ask) => {
  const rules = parseBoard('classic');
  for (const guess of [
    [0, 1, 2],
    [0, 1, 2, 6],
    [0, 1, 2, 0.5],
  ]) {
    expect(() => ask(rules, [{ ...parseClue(rules, 'GGBB=1,0'), guess }])).toThrow(InputError);
  }
});
