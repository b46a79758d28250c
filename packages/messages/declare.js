// Writes keys.d.ts, so that the compiler checks each key, and that its values suit every language's message.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const ENGLISH = new URL('en/', import.meta.url);
export const DECLARATIONS = new URL('keys.d.ts', import.meta.url);

/** The languages, with English first. */
export const FOLDERS = [
  ...new Set(['en', ...readdirSync(new URL('.', import.meta.url)).filter((name) => /^[a-z]{2}(-\w+)?$/.test(name))]),
];

/** Every message is given these. */
export const AMBIENT = ['vocabulary', 'keyPeg', 'keyPegs', 'black', 'white'];
const TYPES = {
  [TYPE.argument]: 'Value',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.date]: 'Date',
  [TYPE.time]: 'Date',
  [TYPE.select]: 'string | boolean',
};

/** Each message by its whole key. */
export function readMessages(language) {
  const folder = new URL(`${language}/`, import.meta.url);
  const entries = readdirSync(folder)
    .filter((file) => file.endsWith('.json'))
    .flatMap((file) => {
      const catalog = JSON.parse(readFileSync(new URL(file, folder), 'utf8'));
      return Object.entries(catalog).map(([name, message]) => [file.replace(/json$/, name), message]);
    });
  return new Map(entries);
}

/** The message's elements, and theirs in turn. */
export function elementsOf(elements) {
  return elements.flatMap((element) => {
    const inner = element.children ?? Object.values(element.options ?? {}).flatMap(({ value }) => value);
    return [element, ...elementsOf(inner)];
  });
}

function typeOf(elements) {
  const types = new Map();
  for (const { type, value } of elementsOf(elements)) {
    const counted = type in TYPES && /^(\w+)Count$/.exec(value)?.[1];
    const isNarrower = (types.get(value) ?? 'Value') === 'Value';
    if (counted) types.set(counted, 'List');
    else if (type in TYPES && !AMBIENT.includes(value) && isNarrower) types.set(value, TYPES[type]);
  }
  const fields = [...types].map(([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'unknown';
}

export function declare() {
  const languages = FOLDERS.map(readMessages);
  const lines = [...readMessages('en').keys()].map((key) => {
    try {
      return `  '${key}': ${typeOf(languages.flatMap((messages) => parse(messages.get(key) ?? '')))};\n`;
    } catch (cause) {
      throw new Error(`${key} is not a valid message.`, { cause });
    }
  });
  return `// Written by \`pnpm keys\` from the catalogs.

export type Catalog = ${readdirSync(ENGLISH)
    .sort()
    .map((file) => `'${file.replace('.json', '')}'`)
    .join(' | ')};

export interface MessagesOf<Value, List> {
${lines.sort().join('')}}
`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(DECLARATIONS, declare());
