import { existsSync, readFileSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import ts from 'typescript';

// The published rules pass over imports of types, which tangle two modules for a reader as much as any other.

const importsIn = (file, text) =>
  ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName, pos }) => ({ target: resolve(dirname(file), fileName), pos }));

const known = new Map();

function importsOf(file) {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (known.get(file)?.text !== text) known.set(file, { text, imports: importsIn(file, text) });
  return known.get(file).imports;
}

function pathBetween(file, goal, visited) {
  if (file === goal) return [file];
  if (visited.has(file)) return undefined;
  visited.add(file);
  for (const { target } of importsOf(file)) {
    const rest = pathBetween(target, goal, visited);
    if (rest) return [file, ...rest];
  }
}

export const noCircles = {
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      const visited = new Set();
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        const circle = pathBetween(target, filename, visited)?.map((file) => relative(dirname(filename), file));
        if (circle)
          report({
            loc: sourceCode.getLocFromIndex(pos),
            message: `This import leads back here: ${circle.join(' → ')}`,
          });
      }
    },
  }),
};
