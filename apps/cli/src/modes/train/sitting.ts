import { say } from '@codebreaker/messages';
import type { Train } from '@codebreaker/referee';
import type { App } from '../../context.ts';
import { wordOf, type Prompt } from '../../terminal/prompt.ts';

/** One run of `train`. */
export interface Sitting {
  readonly app: App;
  readonly prompt: Prompt;
  readonly train: Train;
}

/** How a task ended. */
export type Ending = 'done' | 'skipped' | 'left';

/** Gives a player at a terminal time to read. Returns false if they leave. */
export async function pause({ app, prompt }: Omit<Sitting, 'train'>): Promise<boolean> {
  if (!prompt.interactive) return !prompt.hasEnded();
  app.screen.print('');
  return (await prompt.ask(say('train.pause'), (line) => wordOf(line) !== 'quit')) ?? false;
}
