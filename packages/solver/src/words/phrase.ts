import type { Code, Phrase } from '@codebreaker/engine';

const isCode = (part: Code | Phrase): part is Code => typeof part[0] === 'number';

/** A template whose codes stay codes, so that an app can draw them as pegs. */
export function phrase(texts: TemplateStringsArray, ...values: (string | number | Code | Phrase)[]): Phrase {
  const parts: Phrase[number][] = [];
  for (const [at, text] of texts.entries()) {
    const value = values[at] ?? '';
    const inserted = typeof value !== 'object' ? [String(value)] : isCode(value) ? [value] : value;
    for (const part of [text, ...inserted]) {
      if (typeof part === 'string' && typeof parts.at(-1) === 'string') parts.push(`${parts.pop() as string}${part}`);
      else if (part !== '') parts.push(part);
    }
  }
  return parts;
}

/** "A, B and C". */
export function listPhrases(items: readonly Phrase[], conjunction = 'and'): Phrase {
  return items.flatMap((item, at) =>
    at === 0 ? item : [at === items.length - 1 ? ` ${conjunction} ` : ', ', ...item],
  );
}

export const listCodes = (codes: readonly Code[]): Phrase => listPhrases(codes.map((code) => [code]));
