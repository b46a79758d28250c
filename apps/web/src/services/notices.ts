import { say, sentences, type Sentence, type Value } from '@codebreaker/messages';

export interface Notice {
  readonly text: Value;
  /** A notice takes the place of one on show that has the same topic, or else the same text. */
  readonly topic?: string;
  readonly action?: { readonly label: Sentence; run(): void };
}

/** Puts a message above the view. */
export function notify(notice: Notice): void {
  document.querySelector('cb-notices')?.dispatchEvent(new CustomEvent('notice', { detail: notice }));
}

export const notifyOfLink = (complaint: string): void => notify({ text: sentences(say('game.badLink'), complaint) });

/** Takes down the notice on a topic, once it is no longer true. */
export function withdraw(topic: string): void {
  document.querySelector('cb-notices')?.dispatchEvent(new CustomEvent('withdraw', { detail: topic }));
}

export const RELOAD = { label: say('game.reload'), run: () => location.reload() };
