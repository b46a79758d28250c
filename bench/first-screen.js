import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const built = (path) => new URL(`../apps/web/dist/${path}`, import.meta.url);
const read = (path) => readFileSync(built(path));

const FIRST_WORDS = /^(common|game|input|storage)-/;

/** The scripts that index.html loads or preloads, and their words. Vite preloads all that they import statically. */
export function firstScreenScripts() {
  const words = readdirSync(built('words/en')).filter((file) => FIRST_WORDS.test(file));
  return [
    ...new Set(String(read('index.html')).match(/assets\/[\w.-]+\.js/g)),
    ...words.map((file) => `words/en/${file}`),
  ];
}

export function firstScreenKilobytes() {
  return firstScreenScripts().reduce((sum, script) => sum + gzipSync(read(script)).length, 0) / 1000;
}
