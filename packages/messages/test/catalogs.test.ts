import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { expect, test } from 'vitest';
import { DECLARATIONS, declare, elementsOf, readMessages } from '../declare.js';

const ROOT = join(import.meta.dirname, '../../..');
const english = readMessages('en');

test('the declarations are those that `pnpm keys` writes', () => {
  expect(readFileSync(DECLARATIONS, 'utf8')).toBe(declare());
});

test('every key is used', () => {
  const files = execFileSync('git', ['ls-files', '-co', '--exclude-standard', '*/src/*.ts'], { cwd: ROOT });
  const source = String(files)
    .trim()
    .split('\n')
    .map((file) => readFileSync(join(ROOT, file), 'utf8'))
    .join('\n');
  // A key may be picked by an ID, as in `coach.habit.${habit}`. Then the ID must be in the source too.
  const templates = Array.from(source.matchAll(/`([a-z]+\.[\w.-]*\$\{[^`]*)`/g), ([, template]) => {
    const pattern = template.replace(/\$\{.*?\}/g, '\0').replace(/[^\w\0]/g, String.raw`\$&`);
    return new RegExp(`^${pattern.replaceAll('\0', String.raw`([\w-]+)`)}$`);
  });
  const words = new Set(source.match(/[\w-]+/g));
  const isPicked = (key) => (template) =>
    template
      .exec(key)
      ?.slice(1)
      .every((id) => words.has(id));
  const unused = [...english.keys()].filter((key) => !source.includes(`'${key}'`) && !templates.some(isPicked(key)));
  expect(unused).toEqual([]);
});

test('no message has an apostrophe that would quote the argument after it', () => {
  expect([...english].filter(([, message]) => /'[{}<#]/.test(message))).toEqual([]);
});

test('no catalog has a key twice', () => {
  for (const catalog of new Set([...english.keys()].map((key) => key.split('.')[0]))) {
    const json = readFileSync(new URL(`../en/${catalog}.json`, import.meta.url), 'utf8');
    expect(json.match(/^ {2}"[^"]+":/gm)).toHaveLength(Object.keys(JSON.parse(json)).length);
  }
});

test('the English has at most 10,000 words, counting every branch of a message', () => {
  const texts = [...english.values()].flatMap((message) => elementsOf(parse(message)));
  const words = texts.flatMap(({ type, value }) => (type === TYPE.literal && value.match(/[\p{L}\d]\S*/gu)) || []);
  expect(words.length).toBeLessThanOrEqual(10_000);
});
