import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { LANGUAGES } from '@codebreaker/messages';
import { compileCatalog } from '@codebreaker/messages/compile';
import { build } from 'esbuild';

/** Left as imports, Node's own modules would all load at the start, whichever command needs them. */
const builtinsOnDemand = {
  name: 'builtins-on-demand',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: 'builtin' }));
    onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule('${path}');`,
    }));
  },
};

const MESSAGES = new URL('../../packages/messages/', import.meta.url);
const read = (path) => readFileSync(new URL(path, MESSAGES), 'utf8');
for (const language of Object.keys(LANGUAGES)) {
  mkdirSync(`dist/words/${language}`, { recursive: true });
  for (const file of readdirSync(new URL('en', MESSAGES)))
    writeFileSync(`dist/words/${language}/${file}`, compileCatalog(read(`${language}/${file}`), read(`en/${file}`)));
}

const { outputFiles } = await build({
  // The catalogs stand beside the command, compiled, so that a start reads neither the parser nor words it will not say.
  conditions: ['built'],
  alias: { '@formatjs/icu-messageformat-parser': '@formatjs/icu-messageformat-parser/no-parser.js' },
  entryPoints: { codebreaker: 'src/main.ts', thread: 'src/threads/serve.ts' },
  outdir: 'dist',
  bundle: true,
  // Node reads the whole file at every start, which is still quicker than finding and linking several.
  minify: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  plugins: [builtinsOnDemand],
  banner: { js: '#!/usr/bin/env node' },
  write: false,
});

// esbuild leaves regular expressions as they are, and Node reads a file that is all ASCII 4 ms sooner.
const escape = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
for (const { path, text } of outputFiles) writeFileSync(path, text.replace(/[\x80-\uffff]/g, escape), { mode: 0o755 });
