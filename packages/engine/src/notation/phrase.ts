import { textOf } from '@codebreaker/messages';
import { pegsOf, type Code } from '../code.ts';
import type { Feedback } from '../feedback.ts';
import type { Rules } from '../rules.ts';

/** How the libraries hand a program a sentence: as English with pegs in it, which the program can draw. */
export type Phrase = readonly (string | Code | (Feedback & { readonly name: string }))[];

export function formatPhrase(rules: Rules, phrase: Phrase): string {
  return phrase
    .map((part) => (typeof part === 'string' ? part : 'name' in part ? part.name : textOf(pegsOf(rules, part))))
    .join('');
}
