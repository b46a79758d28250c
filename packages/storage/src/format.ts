import { InputError } from '@codebreaker/engine';
import { say } from '@codebreaker/messages';
import * as v from 'valibot';
import { StorageError } from './storage-error.ts';

/** One kind of stored JSON. Each has a version of its own, so that a change to one leaves the others readable. */
export interface Format<T> {
  /** Takes data of this version or any earlier one. */
  readonly decode: (data: unknown) => T;
  /** The same, from its text. */
  readonly parse: (text: string) => T;
  /** One line of JSON, which begins with the version. */
  stringify(this: void, value: T): string;
}

/** Turns data of one version into data of the next. */
type Migration = (data: Record<string, unknown>) => Record<string, unknown>;

export const invalid = (field: string | null) => new InputError(say('storage.invalid', { field: String(field) }));

const FIRST_ISSUE_ONLY = { abortEarly: true };

/** The schema is that of the latest version. The first migration leads from version 1 to 2, and so on. */
export function defineFormat<Schema extends v.GenericSchema>(
  schema: Schema,
  ...migrations: Migration[]
): Format<v.InferOutput<Schema>> {
  const version = migrations.length + 1;

  function decode(data: unknown): v.InferOutput<Schema> {
    // The version is looked at first, because newer data may have any shape.
    const stored = (data as { version?: unknown } | null)?.version;
    if (typeof stored !== 'number' || !Number.isInteger(stored) || stored < 1) throw invalid('version');
    if (stored > version) throw new StorageError('newer', say('storage.newer'));
    let latest = data as Record<string, unknown>;
    for (let from = stored; from < version; from++) latest = migrations[from - 1]!(latest);
    const result = v.safeParse(schema, latest, FIRST_ISSUE_ONLY);
    if (!result.success) throw invalid(v.getDotPath(result.issues[0]));
    return result.output;
  }
  return {
    decode,
    parse: (text) => decode(parseJson(text)),
    stringify: (value) => JSON.stringify({ version, ...(value as object) }),
  };
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(say('storage.notJson'));
  }
}
