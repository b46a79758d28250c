import { parseBoard, seededRandom, type Code, type Random } from '@codebreaker/engine';
import { listCandidates } from '../../codes/candidates.ts';
import { choosingLesson } from './courses.ts';
import { COURSE_BOARD, type ChoosingLesson, type DrillPlan } from './lesson.ts';
import { afterClue, isPairAndSingles, type Situation } from './situation.ts';
import { clueOf } from '../../deduction/row.ts';

/** The rarest drill turns up about once in a thousand games. */
const MOST_GAMES = 20_000;

/** Where a lesson asks for more than a guess that fits, at most this share of those may pass, so that luck seldom does. */
const LUCKY_SHARE = 3 / 4;

/** The rows for a lesson's drill, counted from 1. They come from a game, so they are what a player will meet. */
export function makeDrill(id: string, drill: number, seed: number): { secret: Code; guesses: Code[] } {
  const lesson = choosingLesson(id);
  const plan = lesson.drills[drill - 1]!;
  const random = seededRandom(seed);
  const all = listCandidates(parseBoard(COURSE_BOARD), []);
  for (let game = 0; game < MOST_GAMES; game++) {
    for (const situation of playOut(all, plan.rows[1], random)) {
      const { clues, fitting } = situation;
      if (suits(lesson, plan, situation)) return { secret: fitting[0]!, guesses: clues.map(({ guess }) => guess) };
    }
  }
  throw new Error(`No drill ${drill} was found for ${id}.`);
}

/** Each situation of one game, up to so many rows, by a player who opens well and fits every row. */
function* playOut(all: readonly Code[], rows: number, random: Random): Generator<Situation> {
  const pick = (codes: readonly Code[]) => codes[random(codes.length)]!;
  const secret = pick(all);
  for (let situation: Situation = { clues: [], all, fitting: all }; ;) {
    yield situation;
    if (situation.clues.length === rows) return;
    const guess = pick(situation.clues.length === 0 ? all.filter(isPairAndSingles) : situation.fitting);
    const clue = clueOf(secret, guess);
    if (clue.correct === guess.length) return;
    situation = afterClue(situation, clue);
  }
}

function suits(lesson: ChoosingLesson, plan: DrillPlan, situation: Situation): boolean {
  const { rows, codes, feedbacks, cannotWin } = plan;
  const { clues, fitting } = situation;
  const last = clues.at(-1);
  if (clues.length < rows[0] || (codes && (fitting.length < codes[0] || fitting.length > codes[1]))) return false;
  if (feedbacks && !feedbacks.includes(`${last?.correct},${last?.misplaced}`)) return false;
  if (lesson.takesAnyFit) return true;
  const allowed = lesson.allows(situation);
  const winners = allowed.filter((guess) => fitting.includes(guess));
  return (
    allowed.length > 0 &&
    (winners.length === 0) === Boolean(cannotWin) &&
    winners.length <= LUCKY_SHARE * fitting.length
  );
}
