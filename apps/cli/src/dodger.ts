import { createDodgerReferee } from '@codebreaker/referee';
import type { App } from './context.ts';

export interface DodgeOption {
  readonly dodge?: true;
}

export const DODGE_FLAG = ['--dodge', 'your games against the dodger, which are kept apart'] as const;

/** The app with the dodger's games in place of the ordinary ones. The commands that it suggests stay with those. */
export function againstDodger(app: App): App {
  const referee = createDodgerReferee(app.referee().equipment);
  return {
    ...app,
    isDodging: true,
    referee: () => referee,
    store: () => ({ ...app.store(), games: referee.equipment.store.games }),
    commandLine: (args) => app.commandLine(`${args} --dodge`),
  };
}
