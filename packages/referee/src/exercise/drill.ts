import { formatCode, type Code } from '@codebreaker/engine';
import { momentAfter } from '@codebreaker/engine/calendar';
import { cluesOf } from '@codebreaker/engine/feedback';
import { say } from '@codebreaker/messages';
import type { Draft } from '@codebreaker/solver/bets/draft';
import { choosingLesson } from '@codebreaker/solver/coach/course/courses';
import { joinDrills, notationOf, type SavedDrill } from '@codebreaker/storage';
import type { Services } from '../services.ts';
import { afterVerdict, type ExerciseRows, type Source } from './exercise.ts';

/** A guess to choose by a lesson's rule. One that is not `saved` is a question of the lesson itself, and earns nothing. */
export interface Drill extends ExerciseRows {
  readonly kind: 'drill';
  readonly lesson: string;
  /** Its place among the lesson's drills or questions, counted from 1. */
  readonly place: number;
  readonly saved?: SavedDrill;
  /** The pegs that a question starts from. */
  readonly draft?: Draft;
  /** The codes that fit, if the player is told of them. */
  readonly codes?: readonly Code[];
}

export interface StoredDrill extends Drill {
  readonly saved: SavedDrill;
  /** When the latest move that counts was made or, without one, when it was opened. */
  readonly playedAt: string;
}

/** Past this, only an ending is still written down, so that there is always room for it. */
const MAX_MOVES = 300;

/** Moves after its ending, which another device may have made, count for nothing. */
export function drillOf(saved: SavedDrill): StoredDrill {
  const { moves } = saved;
  const { rules, codeOf: read } = notationOf(saved.board);
  const end = moves.find(({ code, passed }) => passed || !code);
  const made = end ? moves.slice(0, moves.indexOf(end) + 1) : moves;
  return {
    kind: 'drill',
    lesson: saved.lesson,
    place: saved.drill,
    saved,
    rules,
    clues: cluesOf(read(saved.secret), saved.rows.map(read)),
    status: !end ? 'open' : end.passed ? 'passed' : 'shown',
    tries: made.flatMap(({ code }) => (code ? [read(code)] : [])),
    remarks: [],
    playedAt: made.at(-1)?.at ?? saved.openedAt,
  };
}

/** Passed at the first try, which is all that counts as progress. */
export const isCleanDrill = ({ status, tries }: Drill): boolean => status === 'passed' && tries.length === 1;

export function planOf({ lesson, place, saved }: Drill) {
  const { drills, questions = [] } = choosingLesson(lesson);
  return (saved ? drills : questions)[place - 1]!;
}

export function drillSource({ store, coach }: Services): Source<Drill> {
  return {
    hint(drill) {
      const tip = planOf(drill).tip ?? choosingLesson(drill.lesson).points[0]!;
      return Promise.resolve({ title: say('common.hint'), text: tip });
    },

    async judge({ lesson, saved, clues, draft }, code) {
      const rows = { lesson, drill: saved?.drill, clues, draft };
      if (!code) return { passes: false, remarks: await coach.showDrill(rows) };
      const judgment = await coach.judgeDrill(rows, code);
      return { code, passes: judgment.passes, remarks: [judgment] };
    },

    record(drill, verdict, now) {
      const { saved, rules } = drill;
      const { code, passes } = verdict;
      if (!saved) return afterVerdict(drill, verdict);
      if (code && !passes && saved.moves.length >= MAX_MOVES) return drill;
      const at = momentAfter(now, drillOf(saved).playedAt);
      const move = { at, code: code && formatCode(rules, code), passed: passes };
      return { ...drill, ...drillOf({ ...saved, moves: [...saved.moves, move] }) };
    },

    latest(drill) {
      const saved = drill.saved && joinDrills([drill.saved, ...store.drills.read(drill.saved.id)]);
      return saved?.moves.length === drill.saved?.moves.length ? drill : { ...drill, ...drillOf(saved!) };
    },

    save: ({ saved }, isAnswered) => !saved || store.drills.save(saved, isAnswered ? 'progress' : undefined),
  };
}
