// Writes keys.d.ts from the English, so that the compiler checks each key and its values.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

const ENGLISH = new URL('en/', import.meta.url);
export const DECLARATIONS = new URL('keys.d.ts', import.meta.url);

/** Every message is given these. */
const AMBIENT = ['vocabulary', 'keyPeg', 'keyPegs', 'black', 'white'];
const TYPES = {
  [TYPE.argument]: 'Value',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.date]: 'Date',
  [TYPE.time]: 'Date',
  [TYPE.select]: 'string | boolean',
};

/** Each message by its whole key. */
export function readEnglish() {
  const entries = readdirSync(ENGLISH).flatMap((file) => {
    const catalog = JSON.parse(readFileSync(new URL(file, ENGLISH), 'utf8'));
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

function typeOf(message) {
  const types = new Map();
  for (const { type, value } of elementsOf(parse(message))) {
    const counted = type === TYPE.plural && /^(\w+)Count$/.exec(value)?.[1];
    const isNarrower = (types.get(value) ?? 'Value') === 'Value';
    if (counted) types.set(counted, 'List');
    else if (type in TYPES && !AMBIENT.includes(value) && isNarrower) types.set(value, TYPES[type]);
  }
  const fields = [...types].map(([name, type]) => `${name}: ${type}`);
  return fields.length > 0 ? `{ ${fields.join('; ')} }` : 'unknown';
}

export function declare() {
  const lines = [...readEnglish()].map(([key, message]) => {
    try {
      return `  '${key}': ${typeOf(message)};\n`;
    } catch (cause) {
      throw new Error(`${key} is not a valid message.`, { cause });
    }
  });
  return `// Written by \`pnpm keys\` from en/*.json.

export type Catalog = ${readdirSync(ENGLISH)
    .sort()
    .map((file) => `'${file.replace('.json', '')}'`)
    .join(' | ')};

export interface MessagesOf<Value, List> {
${lines.sort().join('')}}
`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(DECLARATIONS, declare());
