import { readFileSync } from 'node:fs';

// Bundled into the built command, which has its catalogs beside it: see apps/cli/build.js.

const catalogs = {};

export function findMessage(language, catalog, name) {
  const path = `words/${language}/${catalog}.json`;
  catalogs[path] ??= JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
  return catalogs[path][name];
}
