import { parseBoard, parseCode, seededRandom, type Code, type Random } from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import { pegsOf } from '@codebreaker/engine/code';
import { cluesOf } from '@codebreaker/engine/feedback';
import { say, sentences } from '@codebreaker/messages';
import type { Review } from '@codebreaker/solver/coach';
import { lessonToTake } from '@codebreaker/solver/grading/review-row';
import { joinPositions, keyOfPosition, type SavedPosition } from '@codebreaker/storage';
import type { Remark } from '@codebreaker/solver/courses';
import type { Played } from '../games/reviews.ts';
import type { Services } from '../services.ts';
import { afterVerdict, UNTRIED, type ExerciseRows, type Source } from './exercise.ts';
import { countedTries, daysUntilDue } from './schedule.ts';
import { hasHabit } from './slips.ts';

/** A row of a game, to be played again. */
export interface Retry extends ExerciseRows {
  readonly kind: 'retry';
  /** The guess that cost, the habit behind it, and the guess that its lesson offered. */
  readonly played: Code;
  readonly habit: string;
  readonly better: Code;
  readonly isShuffled: boolean;
  /** A game that is not the player's own has none, and nothing is kept of it. */
  readonly position?: SavedPosition;
  /** Whether its first answer was added to the position's tries, as it is if the position was due. */
  readonly isCounted?: boolean;
}

/** A miss gets a hint and another try, and a second miss the answer. */
const TRIES = 2;

/** With every try that is stored of it, whichever game reached it. */
export function withTries({ store }: Services, position: SavedPosition): SavedPosition {
  return joinPositions([position, ...store.practice.read(keyOfPosition(position))]);
}

export function retrySource(services: Services): Source<Retry> {
  const { store, coach } = services;
  const ask = ({ rules, clues, played, better }: Retry, guess: Code | undefined, isLastTry = false) =>
    coach.tryAgain(rules, clues, { guess, played, better, isLastTry });

  return {
    hint: async (retry) => describeOldGuess(retry, await ask(retry, retry.played)),

    async judge(retry, code) {
      const isLastTry = retry.tries.length + 1 === TRIES;
      const { passes, ...remark } = await ask(retry, code, isLastTry);
      const text = sentences(remark.text, code && !passes && !isLastTry && say('train.retry.oneMore'));
      return { code, passes, remarks: [{ ...remark, text }] };
    },

    record(retry, verdict, now) {
      const { position, tries } = retry;
      const moved = { ...afterVerdict(retry, verdict), isHinted: true };
      if (moved.status === 'open' && moved.tries.length === TRIES) return { ...moved, status: 'shown' };
      if (!position || tries.length > 0 || daysUntilDue(position, now) !== 0) return moved;
      // A try comes after the game that it is about, whatever the clock says.
      const at = [now.toISOString(), position.since].sort()[1];
      const counted = [...position.tries, { on: localDate(now), passed: verdict.passes, at }];
      return { ...moved, position: { ...position, tries: counted }, isCounted: true };
    },

    latest: (retry) => ({ ...retry, position: retry.position && withTries(services, retry.position) }),
    save: ({ position, isCounted }) => !isCounted || store.practice.save(position!, 'practice'),
  };
}

/**
 * A position is first shown as it was played. Each time that it returns, its colors and slots are shuffled, so that the
 * idea has to be remembered and not the answer. Every window and device shuffles it alike.
 */
export function retryOf(position: SavedPosition): Retry {
  const rules = parseBoard(position.board);
  const round = countedTries(position).length;
  const random = seededRandom(parseInt(keyOfPosition(position).slice(-6), 36) + round);
  const slots = moveEach(rules.pegs, random);
  const colors = moveEach(rules.colors.length, random);
  const read = (text: string): Code => {
    const code = parseCode(rules, text);
    return round === 0 ? code : slots.map((slot) => colors[code[slot]!]!);
  };
  return {
    ...UNTRIED,
    kind: 'retry',
    rules,
    clues: cluesOf(read(position.secret), position.rows.map(read)),
    played: read(position.played),
    habit: position.habit,
    better: read(position.better),
    isShuffled: round > 0,
    position,
  };
}

/** Whether to offer a reviewed row again. A new try is judged against a code that stays put, as the dodger's does not. */
export function canTryAgain({ rules, isDodged }: Played, { rows }: Review, row: number): boolean {
  const lesson = lessonToTake(rows[row - 1]!);
  return lesson !== undefined && hasHabit(lesson) && !isDodged && row <= rules.limit;
}

/** Sattolo's shuffle, which leaves nothing in its place. */
function moveEach(count: number, random: Random): number[] {
  const order = [...Array(count).keys()];
  for (let at = count - 1; at > 0; at--) {
    const other = random(at);
    [order[at], order[other]] = [order[other]!, order[at]!];
  }
  return order;
}

/** The hint for a row that is tried again is what was wrong with the guess that was played there. */
function describeOldGuess({ rules, played }: Retry, { text, rows }: Remark): Remark {
  const fault = rows ? say('train.retry.unfit', { row: rows[0]! }) : text;
  return {
    title: say('common.hint'),
    text: sentences(say('train.retry.played', { played: pegsOf(rules, played) }), fault),
    rows,
  };
}
