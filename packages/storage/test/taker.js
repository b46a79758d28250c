// Another terminal. It is sent a folder and a job, and answers once the job is done.
import { fileAdapter } from '../src/file/adapter.ts';
import { scratchPath } from '../src/file/scratch.ts';

const pause = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

const JOBS = {
  count: (adapter) =>
    adapter.lock('count', () => {
      const count = Number(adapter.read('count') ?? 0);
      pause(2);
      adapter.write('count', String(count + 1));
    }),
  dieInLock: (adapter) => adapter.lock('count', () => process.kill(process.pid, 'SIGKILL')),
  nameTemporary: (adapter) => scratchPath(adapter.where('unfinished/a.b.json'), 'tmp'),
};

process.on('message', async ({ folder, job }) => process.send((await JOBS[job](fileAdapter(folder))) ?? 'done'));
