import { build } from 'esbuild';

await build({
  entryPoints: ['src/main.ts'],
  outfile: 'dist/codebreaker.js',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20.19',
  // Some dependencies are CommonJS, and call `require` for Node's own modules.
  banner: {
    js: "#!/usr/bin/env node\nimport { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);",
  },
});
