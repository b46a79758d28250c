import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { newPlayer } from '../apps/cli/test/terminal.ts';

// Holds the manual to the product.

const ROOT = join(import.meta.dirname, '..');
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const now = '2026-12-25T12:00';

/** An example may leave out keys, the end of a list and the end of a sentence, and rounds to two places. */
function expectLike(actual, example, path = '') {
  if (typeof example === 'object') {
    expect(Array.isArray(actual), path).toBe(Array.isArray(example));
    for (const [key, value] of Object.entries(example)) expectLike(actual[key], value, `${path}.${key}`);
  } else if (typeof example === 'number') expect(actual, path).toBeCloseTo(example);
  else if (String(example).endsWith('…')) expect(`${actual.slice(0, example.length - 1)}…`, path).toBe(example);
  else expect(actual, path).toBe(example);
}

const examples = [...read('docs/json.md').matchAll(/```jsonc\n\/\/ codebreaker (.*)\n([^`]*)```/g)];

test.each(examples.map(([, command, text]) => [command, text]))('%s prints its example', async (command, text) => {
  const player = newPlayer();
  await player.type('play --board classic --secret GOYR', ['2', 'GBRY', 'NNOO', 'GRBN', 'GOYB', 'GOYR'], { now });
  const example = JSON.parse(text.replace(/ \/\/ .*/g, '').replace(/,(?=\s*[}\]])/g, ''));
  const { out } = await player.type(command, [], { now });
  expectLike(JSON.parse(out.replaceAll(player.folder, '/home/ada')), example);
});

test("the manual's riddle is the one that the command prints", async () => {
  const [, command, shown] = /```text\n\$ codebreaker (.*)\n([^`]*)```/.exec(read('docs/making.md'));
  expect((await newPlayer().type(command)).out).toBe(shown);
});

test.each(PAGES)('%s links only to files and headings that exist', (page) => {
  const anchorOf = (heading) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = [...read(page).matchAll(/\]\(([^):]+)\)/g)].filter(([, link]) => {
    const [file, anchor] = link.split('#');
    const target = file ? join(dirname(page), file) : page;
    return (
      !existsSync(join(ROOT, target)) ||
      (anchor &&
        !read(target)
          .match(/^#+ .*/gm)
          .map(anchorOf)
          .includes(anchor))
    );
  });
  expect(broken.map(([, link]) => link)).toEqual([]);
});
