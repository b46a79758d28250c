import { InputError } from '@codebreaker/engine';
import * as v from 'valibot';
import { StorageError } from './storage-error.ts';

/** The version of every JSON format. docs/data.md says what raising it takes. */
export const VERSION = 1;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError('It is not JSON, or it is cut short.');
  }
}

/** Holds stored data to its schema. The version is looked at first, because newer data may have any shape. */
export function parseVersioned<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const { version } = parseShape(VersionSchema, data);
  if (version > VERSION) {
    throw new StorageError(
      'newer',
      'It comes from a newer version of Codebreaker, so it is left as it is. Update to use it.',
    );
  }
  return parseShape(schema, data);
}

const VersionSchema = v.object({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

function parseShape<Schema extends v.GenericSchema>(schema: Schema, data: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const path = v.getDotPath(result.issues[0]);
  throw new InputError(path ? `Its "${path}" is missing or not valid.` : 'It is not Codebreaker data.');
}
