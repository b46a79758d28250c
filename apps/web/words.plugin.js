import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { compileCatalog } from '../../packages/messages/src/compile.ts';
import { LANGUAGES } from '../../packages/messages/src/languages.ts';

const MESSAGES = new URL('../../packages/messages/', import.meta.url);
const read = (language, name) => readFileSync(new URL(`${language}/${name}.json`, MESSAGES), 'utf8');

/** All but the terminal's. */
export const CATALOGS = readdirSync(new URL('en', MESSAGES))
  .map((file) => file.replace('.json', ''))
  .filter((name) => !['terminal', 'flags', 'files'].includes(name));

export const compiled = (language, name) => compileCatalog(read(language, name), read('en', name));

const ALL = Object.keys(LANGUAGES).flatMap((language) => CATALOGS.map((name) => [language, name]));
const hash = createHash('sha256');
for (const catalog of ALL) hash.update(read(...catalog));
const VERSION = hash.digest('hex').slice(0, 8);

/** Serves the catalogs as `words/LANGUAGE/NAME-VERSION.json`. With one version for all, no script has to list them. */
export const words = {
  name: 'words',
  config: () => ({ define: { WORDS_VERSION: JSON.stringify(VERSION) } }),
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => {
      const [, language, name] = /^\/words\/([\w-]+)\/(\w+)-\w+\.json$/.exec(request.url) ?? [];
      if (name) response.end(compiled(language, name));
      else next();
    });
  },
  generateBundle() {
    for (const [language, name] of ALL)
      this.emitFile({
        type: 'asset',
        fileName: `words/${language}/${name}-${VERSION}.json`,
        source: compiled(language, name),
      });
  },
};
