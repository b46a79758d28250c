import { isOn, nameBoard, plural, type PastGame, type Rules } from '@codebreaker/engine/parts';
import { lastWasDodged } from '@codebreaker/referee';
import { Failure, type App } from './context.ts';
import { againstDodger, type DodgeOption } from './dodger.ts';
import { wholeNumber } from './options.ts';

export const NUMBER_FLAG = [
  '--number <n>',
  'a past game, by its number in the history',
  wholeNumber('--number', 1, 1e9),
] as const;

/** Where to look for a past game: among the dodger's if they were asked for, or if the last game was one of them. */
export function shelfFor(app: App, { dodge, number }: DodgeOption & { number?: number }, rules?: Rules): App {
  const isDodged = dodge || (number === undefined && lastWasDodged(app.referee().equipment, rules));
  return isDodged ? againstDodger(app) : app;
}

/** The game with this number in the history, or else the last one (on this board, if one is given). */
export function findPastGame(app: App, number: number | undefined, rules?: Rules): PastGame {
  const history = app.store().games.history();
  const past = number ? history[number - 1] : history.findLast(isOn(rules));
  if (past) return past;
  throw new Failure(
    number
      ? `There is no game ${number}: you have finished ${plural(history.length, 'game')}.`
      : noGamesYet(app, rules),
  );
}

export function noGamesYet({ isDodging }: App, rules: Rules | undefined): string {
  return `You have not finished a game${isDodging ? ' against the dodger' : ''}${rules ? ` on ${nameBoard(rules)}` : ''} yet.`;
}
