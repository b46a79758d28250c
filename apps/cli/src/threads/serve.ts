import { parentPort, workerData } from 'node:worker_threads';
import type { WordedError } from '@codebreaker/messages';
import { MODULES, type ModuleName } from './modules.ts';

export interface Call {
  readonly name: string;
  readonly args: readonly unknown[];
}

/** An error loses its class and its own fields between threads, so it travels in parts. */
export type Reply = { readonly value: unknown } | { readonly error: Pick<WordedError, 'name' | 'sentence'> };

const functions = (await MODULES[workerData as ModuleName]()) as Record<string, (...args: never[]) => unknown>;

parentPort!.on('message', (call: Call) => parentPort!.postMessage(answer(call)));

function answer({ name, args }: Call): Reply {
  try {
    return { value: functions[name]!(...(args as never[])) };
  } catch (thrown) {
    const error = thrown as Error;
    return { error: { sentence: error.message, ...error, name: error.name } };
  }
}
