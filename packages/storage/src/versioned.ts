import { InputError } from '@codebreaker/engine';
import * as v from 'valibot';
import { StorageError } from './storage-error.ts';

/** The version of every JSON format. docs/data.md says what raising it takes. */
export const VERSION = 1;

const FIRST_ISSUE_ONLY = { abortEarly: true };

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError('It is not JSON, or it is cut short.');
  }
}

/** Holds stored data to its schema. The version is looked at first, because newer data may have any shape. */
export function parseVersioned<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const version = (data as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > VERSION) {
    throw new StorageError(
      'newer',
      'It comes from a newer version of Codebreaker, so it is left as it is. Update to use it.',
    );
  }
  const result = version === VERSION ? v.safeParse(schema, data, FIRST_ISSUE_ONLY) : undefined;
  if (result?.success) return result.output;
  throw new InputError(`Its "${result ? v.getDotPath(result.issues[0]) : 'version'}" is missing or not valid.`);
}
