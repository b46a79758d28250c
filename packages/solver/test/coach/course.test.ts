import { fits, parseBoard, parseClue, parseCode, score } from '@codebreaker/engine';
import { inWords } from '@codebreaker/messages';
import { describe, expect, test } from 'vitest';
import { simulateCourse } from '../course-players.ts';
import { listCandidates } from '../../src/index.ts';
import { CHOOSING_COURSE } from '../../src/coach/course/courses.ts';
import { HABIT_IDS } from '../../src/words/habit-titles.ts';
import { makeDrill } from '../../src/coach/course/drills.ts';
import { listExamples } from '../../src/coach/course/examples.ts';
import { judgeDrill, showDrill } from '../../src/coach/course/judge.ts';

const classic = parseBoard('classic');
const code = (text) => parseCode(classic, text);
const cluesOf = (rows) => (rows ? rows.split(' ').map((row) => parseClue(classic, row)) : []);

function judge(lesson, drill, rows, guess) {
  const judgment = judgeDrill({ lesson, drill, clues: cluesOf(rows) }, code(guess));
  return inWords(judgment);
}

test('each lesson is worth what it shows, and the whole course reaches 4.50', () => {
  const averages = simulateCourse(120).map(({ average }) => average);
  // Half a hundredth for rounding, and as much again for so few rounds.
  CHOOSING_COURSE.forEach(({ worth }, at) => expect(Math.abs(worth - averages[at])).toBeLessThan(0.01));
  expect(averages).toEqual(averages.toSorted((a, b) => b - a));
  expect(averages.at(-1)).toBeLessThanOrEqual(4.5);
});

test('every habit has one lesson', () => {
  const cured = CHOOSING_COURSE.flatMap(({ habits }) => habits);
  expect(cured.toSorted()).toEqual(HABIT_IDS.toSorted());
});

describe.each(CHOOSING_COURSE)('$id', ({ id, examples, drills, allows }) => {
  test('its examples follow its rule, and their rivals do not', () => {
    listExamples(id).forEach(({ clues, remarks: slides }, at) => {
      const allowed = allows({ clues, all: listCandidates(classic, []), fitting: listCandidates(classic, clues) });
      expect(slides.at(-1).draft).toEqual(code(examples[at].guess));
      expect(allowed).toContainEqual(slides.at(-1).draft);
      if (examples[at].rival) expect(allowed).not.toContainEqual(code(examples[at].rival));
    });
  });

  test('each drill is as planned, and what "Show me" ends on passes it', () => {
    for (const [at, plan] of drills.entries()) {
      for (const seed of [1, 2, 3]) {
        const { secret, guesses } = makeDrill(id, at + 1, seed);
        const drill = {
          lesson: id,
          drill: at + 1,
          clues: guesses.map((guess) => ({ guess, ...score(secret, guess) })),
        };
        const slides = inWords(showDrill(drill), 'pins');
        const { draft } = slides.at(-1);
        expect(guesses.length).toBeGreaterThanOrEqual(plan.rows[0]);
        expect(guesses.length).toBeLessThanOrEqual(plan.rows[1]);
        expect(judgeDrill(drill, draft).passes).toBe(true);
        expect(drill.clues.every((clue) => fits(draft, clue))).toBe(!plan.cannotWin);
        expect(JSON.stringify(slides)).not.toContain('key peg');
      }
    }
  });
});

test('any code that fits passes the first lesson, and a miss names a row that objects', () => {
  const clues = cluesOf('GBRY=0,1 RRNO=1,1');
  const misses = listCandidates(classic, []).filter((_, at) => at % 13 === 0);
  for (const guess of [...listCandidates(classic, clues), ...misses]) {
    const { passes, rows } = judgeDrill({ lesson: 'fit-every-row', drill: 2, clues }, guess);
    expect(passes).toBe(clues.every((clue) => fits(guess, clue)));
    if (!passes) expect(fits(guess, clues[rows[0] - 1])).toBe(false);
  }
});

test.each([
  ['open-with-a-pair', 2, '', 'GBRY', 'GBRY has 4 colors.'],
  ['open-with-a-pair', 1, '', 'GGBR', 'play red twice'],
  ['vary-your-colors', 1, 'GGBR=1,0', 'GYYY', 'GYYY has only 2 colors.'],
  ['vary-your-colors', 1, 'GGBR=1,0', 'GGYN', 'your pegs would give it 2 black key pegs'],
  [
    'last-codes',
    4,
    'NRGO=1,2 NBRG=1,1 NYOR=0,2',
    'RGRO',
    '5 different sets of key pegs from these 6 codes. Another guess can get 6.',
  ],
  [
    'last-codes',
    3,
    'BGRB=2,1 BOGB=2,0',
    'BRBB',
    '3 different sets of key pegs from these 5 codes. Another guess can get 5.',
  ],
  ['second-guess', 3, 'GGBR=1,1', 'BBBG', 'one of its pegs stays, and one moves'],
  ['second-guess', 1, 'GGBR=1,0', 'GYYY', 'GYYY has 2 colors.'],
])('%s, drill %i: after "%s", %s is told what is wrong', (lesson, drill, rows, guess, text) => {
  expect(judge(lesson, drill, rows, guess)).toMatchObject({ passes: false, text: expect.stringContaining(text) });
});

test('a second guess that is better than the pattern passes', () => {
  expect(judge('second-guess', 4, 'GGBR=3,0', 'GBYN')).toMatchObject({ passes: true, title: 'Just as good' });
});

test('the first opening to make has red as its pair', () => {
  expect(judge('open-with-a-pair', 1, '', 'RRGB').passes).toBe(true);
});
