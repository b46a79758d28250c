import { formatCode, parseBoard, parseCode, score, type Clue, type Code, type Rules } from '@codebreaker/engine';
import { joinDrills, type SavedDrill } from '@codebreaker/storage';
import type { Services } from '../services.ts';
import type { Mode, Session } from '../session.ts';

/** A drill on choosing as it stands. Moves after its ending, which another device may have made, count for nothing. */
export interface DrillState extends SavedDrill {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  readonly status: 'open' | 'passed' | 'shown';
  /** The guesses given, the one that passed included. */
  readonly tries: readonly Code[];
  /** When the latest move that counts was made or, without one, when it was opened. */
  readonly playedAt: string;
}

/** Without a guess, the player asks to be shown. `passed` is how the coach has judged it. */
export interface DrillMove {
  readonly guess?: Code;
  readonly passed?: boolean;
}

export type DrillSession = Session<DrillState, DrillMove>;

/** Past this, only an ending is still written down, so that there is always room for it. */
const MAX_MOVES = 300;

export function drillStateOf(drill: SavedDrill): DrillState {
  const rules = parseBoard(drill.board);
  const read = (text: string) => parseCode(rules, text);
  const end = drill.moves.find(({ code, passed }) => passed || !code);
  const made = end ? drill.moves.slice(0, drill.moves.indexOf(end) + 1) : drill.moves;
  return {
    ...drill,
    rules,
    clues: drill.rows.map(read).map((guess) => ({ guess, ...score(read(drill.secret), guess) })),
    status: !end ? 'open' : end.passed ? 'passed' : 'shown',
    tries: made.flatMap(({ code }) => (code ? [read(code)] : [])),
    playedAt: made.at(-1)?.at ?? drill.openedAt,
  };
}

/** Passed at the first try, which is all that counts as progress. */
export const isCleanDrill = ({ status, tries }: DrillState): boolean => status === 'passed' && tries.length === 1;

/** A few rows, and a guess to choose by one lesson's rule. */
export function drillMode({ store, coach }: Services): Mode<DrillState, DrillMove> {
  return {
    latest: (state) => drillStateOf(joinDrills([state, ...store.drills.read(state.id)])),
    positionOf: ({ moves }) => String(moves.length),
    isOver: ({ status }) => status !== 'open',
    sheetOf: (state) => state,

    // The coach is asked before showing too, so that a player who cannot be shown loses nothing by asking.
    resolve: async (state, { guess }) =>
      guess
        ? { guess, passed: (await coach.judgeDrill(state, guess)).passes }
        : coach.showDrill(state).then(() => ({})),

    apply(state, { guess, passed = false }, now) {
      if (guess && !passed && state.moves.length >= MAX_MOVES) return state;
      // Copies are merged by time, so a move comes after all that are known, whatever the clock says.
      const at = new Date(Math.max(now.getTime(), Date.parse(state.playedAt) + 1)).toISOString();
      return drillStateOf({
        ...state,
        moves: [...state.moves, { at, code: guess && formatCode(state.rules, guess), passed }],
      });
    },

    save(state, move) {
      const { id, lesson, drill, board, secret, rows, openedAt, moves } = state;
      const saved = { id, lesson, drill, board, secret, rows, openedAt, moves };
      return { state, isSaved: store.drills.save(saved, move && 'progress') };
    },
  };
}
