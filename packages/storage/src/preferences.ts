import { parseBoard, parseName } from '@codebreaker/engine';
import * as v from 'valibot';
import type { Adapter } from './adapter.ts';
import { readDocument, readForUpdate } from './document.ts';
import { tolerate, type Report } from './storage-error.ts';
import { parseJson, parseVersioned, VERSION } from './versioned.ts';

/** One small document that is not worth stopping a game for: faults are reported, not thrown. */
export interface Preference<T> {
  read(): T | undefined;
  write(value: T): void;
  remove(): void;
}

const SettingsSchema = v.object({
  board: v.optional(
    v.pipe(
      v.string(),
      v.transform((key) => parseBoard(key).key),
    ),
  ),
  warn: v.optional(v.boolean()),
  name: v.optional(v.pipe(v.string(), v.transform(nameToOffer))),
});

/** The last name is only a suggestion for the next record, so one that would now be refused is just not offered. */
function nameToOffer(name: string): string {
  try {
    return name && parseName(name);
  } catch {
    return '';
  }
}

/** What the web game remembers: the board picked, whether to warn, and the name last put on a record. */
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const decodeSettings = (data: unknown): Settings => parseVersioned(SettingsSchema, data);

const Places = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)));
const NotesSchema = v.object({ draft: v.array(v.nullable(Places.item)), held: Places, crossedOut: Places });

/** What a player has in hand during a game: the half-built guess, the slots held, and the colors crossed out. */
export type Notes = v.InferOutput<typeof NotesSchema>;

export function createSettings(adapter: Adapter, report: Report): Preference<Settings> {
  return createPreference(adapter, report, 'settings.json', decodeSettings);
}

export function createNotes(adapter: Adapter, report: Report, gameId: string): Preference<Notes> {
  return createPreference(adapter, report, `notes/${gameId}.json`, (data) => parseVersioned(NotesSchema, data));
}

function createPreference<T>(
  adapter: Adapter,
  report: Report,
  name: string,
  decode: (data: unknown) => T,
): Preference<T> {
  const parse = (text: string) => decode(parseJson(text));
  const replace = (change: () => void) =>
    tolerate(report, () => {
      readForUpdate(adapter, name, parse);
      change();
    });
  return {
    read: () => tolerate(report, () => readDocument(adapter, name, parse)),
    write: (value) => replace(() => adapter.write(name, `${JSON.stringify({ version: VERSION, ...value })}\n`)),
    remove: () => replace(() => adapter.remove(name)),
  };
}
