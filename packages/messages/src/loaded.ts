import type { Compiled } from './compile.ts';

// The site compiles its catalogs when it is built, so it ships no parser, and each view fetches those that it needs.

export const loadedCatalogs = new Map<string, Record<string, Compiled>>();

export const findMessage = (_language: string, catalog: string, name: string): Compiled | undefined =>
  loadedCatalogs.get(catalog)?.[name];
