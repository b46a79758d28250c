import { parentPort, workerData } from 'node:worker_threads';
import type { WordedError } from '@codebreaker/messages';
/** What a thread can be started on. Each is an object of functions that take and return plain data. */
const MODULES = {
  coach: async () => (await import('@codebreaker/referee/jobs')).JOBS,
  strategy: async () => (await import('@codebreaker/solver/strategies')).createPieces(),
};

export type ModuleName = keyof typeof MODULES;
export type Module<Name extends ModuleName> = Awaited<ReturnType<(typeof MODULES)[Name]>>;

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
