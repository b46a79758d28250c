import { nameBoard, parseName, plural, type Rules } from '@codebreaker/engine';
import type { Claim, NewRecord } from '@codebreaker/referee';
import { describeSubmission, tolerate } from '@codebreaker/storage';
import type { App } from '../context.ts';
import type { Prompt } from '../prompt.ts';
import { describeRecord } from '../render/record.ts';

export function printRecord(app: App, rules: Rules): void {
  const { screen } = app;
  tolerate(
    ({ message }) => screen.complain(message),
    () => screen.say(describeRecord(rules, app.store().highScores.read(rules))),
  );
}

/** The record is saved already. This asks whose it is, and says where it went. */
export async function announceRecord(app: App, prompt: Prompt, set: NewRecord): Promise<void> {
  const needsName = set.saved && !set.claim.isNamed;
  const named = needsName ? await askName(app, prompt, set.claim, 'A new record! Your name: ') : undefined;
  const result = { ...(named ?? set), keptAt: set.keptAt };
  app.screen.say(describeSubmission(result), describeRecord(set.claim.rules, result.record));
}

/** A player who left at the name prompt gets another chance, until their next game. */
export async function nameWaitingRecord(app: App, prompt: Prompt): Promise<void> {
  const claim = prompt.interactive ? app.referee().latestClaim() : undefined;
  if (!claim || claim.isNamed) return;
  const { rules, record } = claim;
  app.screen.say(
    `Your last game set a record on ${nameBoard(rules)}, ${plural(record.score, 'guess')}. It has no name yet.`,
  );
  const named = await askName(app, prompt, claim, 'Your name (Enter leaves it Anonymous): ');
  if (named) app.screen.say(describeRecord(rules, named.record));
}

async function askName(app: App, prompt: Prompt, claim: Claim, question: string): Promise<NewRecord | undefined> {
  const name = await prompt.askOrLeave(question, parseName);
  return name === undefined ? undefined : app.referee().nameRecord(claim, name);
}
