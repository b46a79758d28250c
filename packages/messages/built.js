import { readFileSync } from 'node:fs';

// Bundled into the built command, which has its catalogs beside it: see apps/cli/build.js.

const catalogs = {};

export function findMessage(catalog, name) {
  catalogs[catalog] ??= JSON.parse(readFileSync(new URL(`en/${catalog}.json`, import.meta.url), 'utf8'));
  return catalogs[catalog][name];
}
