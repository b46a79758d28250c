import type { Code, Phrase } from '@codebreaker/engine';

const isCode = (part: Code | Phrase): part is Code => typeof part[0] === 'number';

/** A template whose codes stay codes, so that an app can draw them as pegs. */
export function phrase(texts: TemplateStringsArray, ...values: (string | Code | Phrase)[]): Phrase {
  const parts: (string | Code)[] = [];
  for (const [at, text] of texts.entries()) {
    const value = values[at] ?? '';
    for (const part of [text, ...(typeof value === 'string' || isCode(value) ? [value] : value)]) {
      if (typeof part === 'string' && typeof parts.at(-1) === 'string') parts.push(`${parts.pop() as string}${part}`);
      else if (part !== '') parts.push(part);
    }
  }
  return parts;
}

/** "A, B and C". */
export function listCodes(codes: readonly Code[]): Phrase {
  return codes.flatMap((code, at) => (at === 0 ? [code] : [at === codes.length - 1 ? ' and ' : ', ', code]));
}
