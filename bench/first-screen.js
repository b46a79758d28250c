import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const read = (path) => readFileSync(new URL(`../apps/web/dist/${path}`, import.meta.url));

/** The gzipped size in kB of the scripts that index.html loads or preloads, which is all that a first screen needs. */
export function firstScreenKilobytes() {
  const scripts = String(read('index.html')).match(/assets\/[\w.-]+\.js/g);
  return scripts.reduce((sum, script) => sum + gzipSync(read(script)).length, 0) / 1000;
}
