import { textOf } from './format.ts';
import type { Sentence } from './sentence.ts';

/** An error that is fit to show a player. A string is for a mistake that only a programmer can make. */
export class WordedError extends Error {
  sentence: Sentence | string;

  constructor(sentence: Sentence | string, options?: ErrorOptions) {
    super(undefined, options);
    this.sentence = sentence;
  }

  /** Worded only when read: a parser throws many that nobody sees, and the site's worker has no catalogs. */
  override get message(): string {
    return textOf(this.sentence ?? '');
  }

  override set message(text: string) {
    this.sentence = text;
  }
}
