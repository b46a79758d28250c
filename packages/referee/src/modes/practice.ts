import type { Code } from '@codebreaker/engine';
import { localDate } from '@codebreaker/engine/calendar';
import type { Retry } from '@codebreaker/solver/coach/try-again';
import { joinPositions, keyOfPosition, type SavedPosition } from '@codebreaker/storage';
import type { Exercise } from '../practice/exercise.ts';
import { scheduleOf, type Schedule } from '../practice/schedule.ts';
import type { Services } from '../services.ts';
import type { Mode, Session } from '../session.ts';

export interface Answer {
  readonly retry: Retry;
  /** Whether the player asked to be shown, so that `retry` is of the lesson's guess. That counts as a miss. */
  readonly wasShown: boolean;
  /** Every guess that a lesson has offered in this exercise so far. */
  readonly offered: readonly Code[];
  /** Of the player's own position: only its first answer counts, each time that it is due. */
  readonly result?: Schedule & { readonly counted: boolean; readonly isUnsaved?: boolean };
}

/** An exercise and its latest answer. It is plain data, so a tab can keep it through a reload. */
export interface PracticeState extends Exercise {
  readonly answer?: Answer;
}

/** Without a guess, the lesson's is shown. `retry` is how the coach has graded it. */
export interface PracticeMove {
  readonly guess?: Code;
  readonly retry?: Retry;
}

export type PracticeSession = Session<PracticeState, PracticeMove>;

/** With every try that is stored of it, whichever game reached it. */
export function withTries({ store }: Services, position: SavedPosition): SavedPosition {
  return joinPositions([position, ...store.practice.read(keyOfPosition(position))]);
}

/** One row of a game, tried again. */
export function practiceMode(services: Services): Mode<PracticeState, PracticeMove> {
  const { store, coach, words } = services;
  const offeredIn = ({ answer, better }: PracticeState) => answer?.offered ?? [better];

  return {
    latest: (state) => ({ ...state, position: state.position && withTries(services, state.position) }),
    // Its rows never change, and it can be answered as often as the player likes.
    positionOf: () => '',
    isOver: () => false,
    sheetOf: ({ rules, clues }) => ({ rules, clues }),

    async resolve(state, { guess }) {
      const { rules, clues, played, habit, better } = state;
      const request = { guess: guess ?? better, played, habit, offered: offeredIn(state), ...words };
      return { guess, retry: await coach.tryAgain(rules, clues, request) };
    },

    apply(state, move, now) {
      const [retry, wasShown, on] = [move.retry!, !move.guess, localDate(now)];
      const offered = [...offeredIn(state), ...(retry.better ? [retry.better] : [])];
      let { position } = state;
      if (!position) return { ...state, answer: { retry, wasShown, offered } };
      const counted = !state.answer && scheduleOf(position, on).wait === 0;
      // A try comes after the game that it is about, whatever the clock says.
      const at = [now.toISOString(), position.since].sort()[1];
      if (counted)
        position = { ...position, tries: [...position.tries, { on, passed: !wasShown && retry.passes, at }] };
      return {
        ...state,
        position,
        answer: { retry, wasShown, offered, result: { ...scheduleOf(position, on), counted } },
      };
    },

    save(state, move) {
      const { position, answer } = state;
      if (!move || !answer?.result?.counted || store.practice.save(position!, 'practice'))
        return { state, isSaved: true };
      return {
        state: { ...state, answer: { ...answer, result: { ...answer.result, isUnsaved: true } } },
        isSaved: false,
      };
    },
  };
}
