// Players who follow just the rules of the course on choosing, and pick at random among the guesses that those allow.

import { parseBoard, score, seededRandom } from '@codebreaker/engine';
import { COURSE_BOARD } from '../src/coach/course/lesson.ts';
import { countColors } from '../src/coach/course/situation.ts';
import { CHOOSING_COURSE } from '../src/coach/course/courses.ts';
import { listCandidates } from '../src/index.ts';

/** What a player who has learned these lessons may guess. The last of them that has something to say decides. */
function allowedBy(learned, situation) {
  for (const { allows } of learned.toReversed()) {
    const guesses = allows(situation);
    if (guesses.length > 0) return guesses;
  }
}

/** The guesses that it takes to break every code that fits, if this guess comes next. */
function totalAfter(learned, { clues, all, fitting }, guess, random) {
  const parts = new Map();
  for (const code of fitting) {
    const feedback = score(code, guess);
    const key = feedback.correct * 10 + feedback.misplaced;
    if (!parts.has(key)) parts.set(key, { clues: [...clues, { guess, ...feedback }], all, fitting: [] });
    parts.get(key).fitting.push(code);
  }
  parts.delete(guess.length * 10);
  let total = fitting.length;
  for (const part of parts.values()) {
    const allowed = allowedBy(learned, part);
    total += totalAfter(learned, part, allowed[random(allowed.length)], random);
  }
  return total;
}

/** For each lesson, the average of a player who has learned that far, over every secret so many times. */
export function simulateCourse(rounds) {
  const all = listCandidates(parseBoard(COURSE_BOARD), []);
  const start = { clues: [], all, fitting: all };
  return CHOOSING_COURSE.map(({ id }, at, course) => {
    const learned = course.slice(0, at + 1);
    const random = seededRandom(at + 1);
    // The kinds of opening differ so much that each gets its fair share of the rounds, which chance would not give it.
    const openings = allowedBy(learned, start).toSorted((a, b) => countColors(a) - countColors(b));
    let total = 0;
    for (let round = 0; round < rounds; round++) {
      total += totalAfter(learned, start, openings[Math.floor(((round + 0.5) * openings.length) / rounds)], random);
    }
    return { id, average: total / rounds / start.all.length };
  });
}
