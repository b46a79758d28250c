// Run in a library's folder after `tsc`. This package is private, so the engine's tarball carries it for both.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

for (const file of readdirSync('dist', { recursive: true }).filter((name) => /\.(js|ts)$/.test(name))) {
  const code = readFileSync(join('dist', file), 'utf8');
  writeFileSync(
    join('dist', file),
    code.replace(/(['"])@codebreaker\/messages\1/g, "'@codebreaker/engine/messages/src/index'"),
  );
}

if (basename(process.cwd()) === 'engine') {
  const outdir = 'dist/messages/src';
  const external = ['intl-messageformat', '@formatjs/*'];
  const contents = readFileSync(here('read.cjs'), 'utf8').replace('${language}', 'en');
  const englishOnly = {
    name: 'english-only',
    setup: ({ onLoad }) => onLoad({ filter: /read\.cjs$/ }, () => ({ contents })),
  };
  await build({
    plugins: [englishOnly],
    entryPoints: [here('src/index.ts')],
    outdir,
    bundle: true,
    platform: 'neutral',
    external,
  });
  const tsc = fileURLToPath(import.meta.resolve('typescript/bin/tsc'));
  execFileSync(process.execPath, [tsc, '-p', here('.'), '--declaration', '--emitDeclarationOnly', '--outDir', outdir]);
  copyFileSync(here('keys.d.ts'), 'dist/messages/keys.d.ts');
}
