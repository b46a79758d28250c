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

await build({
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
});
