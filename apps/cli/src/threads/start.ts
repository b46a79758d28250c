import { Worker } from 'node:worker_threads';
import { InputError } from '@codebreaker/engine';
import { textOf, type WordedError } from '@codebreaker/messages';
import { SolverError } from '@codebreaker/solver/solver-error';
import type { Call, Module, ModuleName, Reply } from './serve.ts';

type Args<Job> = Job extends (...args: infer List) => unknown ? List : never;
type Value<Job> = Job extends (...args: never[]) => infer Result ? Result : never;

/** Starts a thread on one of serve.ts's modules. It keeps the process alive only while a call is unanswered. */
export function startThread<Name extends ModuleName>(module: Name) {
  type Jobs = Module<Name>;
  const worker = new Worker(new URL('thread.js', import.meta.url), { workerData: module });
  const waiting: { resolve(value: never): void; reject(error: Error): void }[] = [];
  let ending: Error | undefined;

  function end(cause: Error): void {
    ending ??= cause;
    for (const call of waiting.splice(0)) call.reject(ending);
  }

  worker.on('message', (reply: Reply) => {
    const call = waiting.shift();
    if (waiting.length === 0) worker.unref();
    if ('value' in reply) call?.resolve(reply.value as never);
    else call?.reject(revive(reply.error));
  });
  worker.on('error', end).unref();

  return {
    /** Calls run one at a time, in order. It rejects with what the function threw, or if the thread has ended. */
    call: <Job extends keyof Jobs & string>(name: Job, ...args: Args<Jobs[Job]>) =>
      new Promise<Value<Jobs[Job]>>((resolve, reject) => {
        if (ending) throw ending;
        worker.postMessage({ name, args } satisfies Call);
        waiting.push({ resolve, reject });
        worker.ref();
      }),
    /** Ends the thread at once, even in the middle of a call. */
    stop() {
      end(new Error('The thread was stopped.'));
      void worker.terminate();
    },
  };
}

function revive(parts: Pick<WordedError, 'name' | 'sentence'>): Error {
  const Kind = { InputError, SolverError }[parts.name];
  return Object.assign(Kind ? new Kind(parts.sentence) : new Error(textOf(parts.sentence)), parts);
}
