import type { Platform } from '@codebreaker/engine';
import type * as solver from '@codebreaker/solver/parts';
import type { StorageError } from '@codebreaker/storage';
import type { PlayStore } from '@codebreaker/storage/parts';

type Jobs = Pick<
  typeof solver,
  | 'advise'
  | 'breakCode'
  | 'dodge'
  | 'explain'
  | 'findContradiction'
  | 'generatePuzzle'
  | 'giveHint'
  | 'gradePuzzle'
  | 'review'
  | 'tryAgain'
>;

/** The solver, wherever it runs. A coach that cannot work rejects. */
export type Coach = {
  readonly [Job in keyof Jobs]: (...args: Parameters<Jobs[Job]>) => Promise<ReturnType<Jobs[Job]>>;
};

/** What the referee is handed, so that whole flows run without a terminal or a browser. */
export interface Equipment {
  readonly store: PlayStore;
  readonly platform: Platform;
  readonly coach: Coach;
  /** Hears what could not be read or saved. Play goes on. */
  readonly report: (fault: StorageError) => void;
}
