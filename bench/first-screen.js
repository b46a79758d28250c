import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const read = (path) => readFileSync(new URL(`../apps/web/dist/${path}`, import.meta.url));

/** The scripts that index.html loads or preloads. Vite preloads all that they import statically, at any depth. */
export function firstScreenScripts() {
  return [...new Set(String(read('index.html')).match(/assets\/[\w.-]+\.js/g))];
}

export function firstScreenKilobytes() {
  return firstScreenScripts().reduce((sum, script) => sum + gzipSync(read(script)).length, 0) / 1000;
}
