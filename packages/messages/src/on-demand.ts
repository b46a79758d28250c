import read from '../read.cjs';
import { compile, type Compiled } from './compile.ts';

// Outside the site, a catalog is read when its first message is needed.

const compiled = new Map<string, Compiled>();

export function findMessage(language: string, catalog: string, name: string): Compiled | undefined {
  const message = read(language, catalog)[name] ?? read('en', catalog)[name];
  if (message === undefined) return undefined;
  if (!compiled.has(message)) compiled.set(message, compile(message));
  return compiled.get(message);
}
