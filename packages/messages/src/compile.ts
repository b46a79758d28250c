import { parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

/** A message that is ready to take its values. One that takes none stays text. */
export type Compiled = string | MessageFormatElement[];

export const compile = (message: string): Compiled => (/[{<]/.test(message) ? parse(message) : message);

/** A catalog's JSON, for a build that ships no parser. */
export function compileCatalog(json: string): string {
  const messages = Object.entries(JSON.parse(json) as Record<string, string>);
  return JSON.stringify(Object.fromEntries(messages.map(([name, message]) => [name, compile(message)])));
}
