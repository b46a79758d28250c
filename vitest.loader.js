// Lets Node import TypeScript. tsx would too, but it names every closure as it is made, which slows the tests down.
import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';

export async function load(url, context, nextLoad) {
  const file = new URL(url);
  if (!file.pathname.endsWith('.ts')) return nextLoad(url, context);
  const { code } = await transform(await readFile(file), { loader: 'ts', sourcefile: url, sourcemap: 'inline' });
  return { format: 'module', source: code, shortCircuit: true };
}
