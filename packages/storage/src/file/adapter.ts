import {
  accessSync,
  appendFileSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { say } from '@codebreaker/messages';
import { requireDocumentSize, type Adapter, type LogEntry } from '../adapter.ts';
import { damaged } from '../storage-error.ts';
import { decodeText } from '../text.ts';
import type { ImportFile } from '../import.ts';
import { attempt, codeOf, explain, ifPossible, persist } from './faults.ts';
import { withLock } from './lock.ts';
import { followLink, replaceFile } from './replace-file.ts';
import { sweep } from './scratch.ts';

export { isStoredIn } from './stored.ts';

const LOGS = 'history/';

/** Keeps documents as files in `folder`, and each log as a file of lines. The folder is made at the first save. */
export function fileAdapter(folder: string): Adapter {
  const where = (name: string) => join(folder, name);
  const swept = new Set<string>();

  function save(name: string, work: (path: string) => void): void {
    const path = where(name);
    attempt('save', path, () => {
      makeFolder(dirname(path));
      for (const place of [folder, dirname(path)]) {
        if (!swept.has(place)) ifPossible(() => sweep(place));
        swept.add(place);
      }
      work(path);
    });
  }

  function list(prefix: string): string[] {
    const subfolder = prefix.slice(0, prefix.lastIndexOf('/') + 1);
    const path = where(subfolder);
    const files = attempt('read', path, () => (statSync(path, { throwIfNoEntry: false }) ? readdirSync(path) : []));
    // Hidden files are other programs', such as the `._NAME` that macOS leaves beside each file on a shared drive.
    const names = files.filter((file) => !file.startsWith('.')).map((file) => subfolder + file);
    return names.filter((name) => name.startsWith(prefix));
  }

  const logs = (prefix: string) => list(LOGS + prefix).flatMap((name) => (name.endsWith('.jsonl') ? where(name) : []));

  return {
    where,
    list,
    read: (name) => attempt('read', where(name), () => readDocumentFile(where(name))),
    write: (name, text) => save(name, (path) => replaceFile(path, text)),
    remove: (name) => save(name, (path) => unlist(path, () => rmSync(path, { force: true }))),
    rename: (name, newName) => save(name, (path) => unlist(path, () => renameSync(followLink(path), where(newName)))),

    async lock(name, work) {
      try {
        makeFolder(folder);
        return await withLock(followLink(where(name)), work);
      } catch (error) {
        throw explain(error, 'save', where(name));
      }
    },

    // The system appends each write whole. The first newline cuts off any line that a killed writer left unfinished.
    append: (log, texts) =>
      save(`${LOGS}${log}.jsonl`, (path) => appendFileSync(path, `\n${texts.join('\n')}\n`, { flush: true })),

    *entries(prefix) {
      for (const path of logs(prefix)) yield* readLogFile(path);
    },

    markOfLogs: () =>
      logs('')
        .map((path) => attempt('read', path, () => statSync(path)))
        .map(({ size, mtimeMs }) => `${size} ${mtimeMs}`)
        .join(),
  };
}

/** Node's recursive `mkdir` reports a read-only disk as "no such file". */
function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another process may have just made it.
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Takes a name out of its folder, waiting for a file that is busy but not for a folder that is read-only. */
function unlist(path: string, work: () => void): void {
  if (existsSync(path)) accessSync(dirname(path), constants.W_OK);
  persist(work);
}

/** Another process may remove the file at any moment, as when its game ends. */
function readDocumentFile(path: string): string | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) throw damaged(path, say('files.notFile'));
    requireDocumentSize(path, stats.size);
    return decodeText(path, readFileSync(path));
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Bytes that are not UTF-8 spoil only the line they are on. */
function* readLogFile(path: string): Iterable<LogEntry> {
  const log = new TextDecoder().decode(attempt('read', path, () => readFileSync(path)));
  for (let start = 0, line = 1; start < log.length; line++) {
    const next = log.indexOf('\n', start);
    const text = log.slice(start, next === -1 ? undefined : next);
    if (text.trim()) yield { where: say('files.line', { path, line }), text };
    start += text.length + 1;
  }
}

export function openImportFile(path: string): ImportFile {
  const stats = attempt('read', path, () => statSync(path));
  if (!stats.isFile()) throw damaged(path, say('files.notFile'));
  return {
    name: path,
    size: stats.size,
    arrayBuffer: () => Promise.resolve(new Uint8Array(attempt('read', path, () => readFileSync(path))).buffer),
  };
}
