import { WordedError } from '@codebreaker/messages';
import { JOBS } from '@codebreaker/referee/jobs';
import { expose, transferHandlers } from 'comlink';

// Comlink would send only an error's name and message, and here there are no catalogs to word one with.
const thrown = transferHandlers.get('throw')!;
transferHandlers.set('throw', {
  ...thrown,
  serialize: ({ value }: { value: unknown }) =>
    thrown.serialize({ value: value instanceof WordedError ? { ...value } : value }),
});

expose(JOBS);
