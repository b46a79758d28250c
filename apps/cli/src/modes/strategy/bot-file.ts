import { existsSync, realpathSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { InputError } from '@codebreaker/engine';
import { SolverError, type Bot } from '@codebreaker/solver/coach';
import { Failure } from '../../context.ts';

/** Runs the module, with all the rights of whoever runs this program. */
export async function loadBot(path: string, name: string): Promise<Bot> {
  if (!existsSync(path) || !statSync(path).isFile()) throw new InputError(`There is no bot at ${path}: no such file.`);
  let module;
  try {
    module = (await import(pathToFileURL(path).href)) as { default?: unknown };
  } catch (error) {
    if ((error as NodeJS.ErrnoException | null)?.code === 'ERR_UNKNOWN_FILE_EXTENSION' && /\.[cm]?ts$/.test(path)) {
      throw new Failure(
        `Cannot load ${name}. A bot in TypeScript needs Node 22.18 or later, or compiling to JavaScript.`,
      );
    }
    const advice = error instanceof SyntaxError ? `\nTo see where, run: node --check ${name}` : '';
    throw new Failure(`Cannot load ${name}. ${String(error)}${placeIn(path, error)}${advice}`);
  }
  if (typeof module.default === 'function') return module.default as Bot;
  throw new Failure(
    `${name} has no function as its default export. The shortest bot is:\n` +
      'export default ({ candidates }) => candidates[0];',
  );
}

/** Fails with what the bot did wrong as it played, and where. */
export function blameBot(path: string, error: unknown): never {
  throw error instanceof SolverError ? new Failure(error.message + placeIn(path, error.cause)) : error;
}

/** A line that says where in the bot's file an error was thrown, if its stack tells. */
function placeIn(path: string, error: unknown): string {
  const real = realpathSync(path);
  const frames = error instanceof Error ? (error.stack ?? '').split('\n') : [];
  const frame = frames.find((line) => line.includes(pathToFileURL(real).href) || line.includes(real));
  const line = frame && /:(\d+):\d+\)?$/.exec(frame)?.[1];
  return line ? `\nAt line ${line} of ${path}` : '';
}
