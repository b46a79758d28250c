import type { Game } from '@codebreaker/engine';
import { nameBoard } from '@codebreaker/engine/words/board';
import { isDodged } from '@codebreaker/engine/game-kind';
import { parseName } from '@codebreaker/engine/results/high-score';
import { namePlayer } from '@codebreaker/engine/words/game';
import { say, sentences, type Sentence } from '@codebreaker/messages';
import { describeDodgerResults, describeNewRecord, type NewRecord, type OwnRecord } from '@codebreaker/referee';
import { tolerate } from '@codebreaker/storage';
import type { App } from '../../context.ts';
import { describeRecord } from '../../render/record.ts';
import type { Prompt } from '../../terminal/prompt.ts';

/** The dodger's games set no record, so their results stand in for it. */
export function printRecord(app: App, game: Pick<Game, 'rules' | 'origin'>): void {
  const { screen } = app;
  const { rules } = game;
  const describe = () =>
    isDodged(game)
      ? describeDodgerResults(rules, app.referee.games.history(true))
      : describeRecord(rules, app.store.records.read(rules));
  tolerate(
    ({ sentence }) => screen.complain(sentence),
    () => screen.say(describe()),
  );
}

/** The record is saved already. This asks whose it is, and says where it went. */
export async function announceRecord(app: App, prompt: Prompt, set: NewRecord): Promise<void> {
  if (set.isNamed || (await askName(app, prompt, set, say('terminal.newRecord'))))
    app.screen.say(describeNewRecord(set));
  printRecord(app, { rules: set.rules, origin: 'random' });
}

/** A player who left at the name prompt gets another chance, until their next game. */
export async function nameWaitingRecord(app: App, prompt: Prompt): Promise<void> {
  const own = prompt.interactive ? app.referee.records.latest() : undefined;
  if (!own || own.isNamed) return;
  app.screen.say(
    sentences(say('game.lastRecord', { board: nameBoard(own.rules), score: own.score }), say('terminal.unnamed')),
  );
  await correctName(app, prompt, own);
}

export async function correctName(app: App, prompt: Prompt, own: OwnRecord): Promise<void> {
  await askName(app, prompt, own, say('terminal.rename', { name: namePlayer(own.name) }));
  if (!prompt.hasEnded()) printRecord(app, { rules: own.rules, origin: 'random' });
}

/** Returns whether the record still stands. */
async function askName(app: App, prompt: Prompt, own: OwnRecord, question: Sentence): Promise<boolean> {
  const { records } = app.referee;
  const name = await prompt.askOrLeave(question, (line) => parseName(line.trim() || own.name));
  if (name !== undefined) await records.name(own, name);
  const stands = records.setIn(own.gameId, own.rules) !== undefined;
  if (!stands) app.screen.say(say('game.recordFell'));
  return stands;
}
