import { parse, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';

/** A message that is ready to take its values. One that takes none stays text. */
export type Compiled = string | MessageFormatElement[];

export const compile = (message: string): Compiled => (/[{<]/.test(message) ? parse(message) : message);

/** A catalog's JSON for a build, which ships no parser. The English fills its gaps. */
export function compileCatalog(json: string, english: string): string {
  const messages = Object.entries<string>({ ...(JSON.parse(english) as object), ...(JSON.parse(json) as object) });
  return JSON.stringify(Object.fromEntries(messages.map(([name, message]) => [name, compile(message)])));
}
