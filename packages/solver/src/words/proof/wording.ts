import type { Code, Phrase } from '@codebreaker/engine';
import { capitalize } from '../grammar.ts';

/** Pegs in a sentence: drawn where that can be done, and named elsewhere. */
interface Pegs {
  readonly code: Code;
  readonly words: string;
}

export type Wording = readonly (string | Pegs)[];

export function say(texts: TemplateStringsArray, ...values: (string | Wording)[]): Wording {
  return texts.flatMap((text, at) => [text, values[at] ?? ''].flat()).filter((part) => part !== '');
}

/** "A, B and C". */
export function listed(items: readonly Wording[], conjunction = 'and'): Wording {
  return items.flatMap((item, at) =>
    at === 0 ? item : [at === items.length - 1 ? ` ${conjunction} ` : ', ', ...item],
  );
}

/** As the start of a sentence. */
export function opening([first = '', ...rest]: Wording): Wording {
  return [typeof first === 'string' ? capitalize(first) : { ...first, words: capitalize(first.words) }, ...rest];
}

export function inWords(wording: Wording): string {
  return wording.map((part) => (typeof part === 'string' ? part : part.words)).join('');
}

export function inPegs(wording: Wording): Phrase {
  const parts: (string | Code)[] = [];
  for (const part of wording) {
    if (typeof part !== 'string') parts.push(part.code);
    else parts.push(typeof parts.at(-1) === 'string' ? `${parts.pop() as string}${part}` : part);
  }
  return parts;
}
