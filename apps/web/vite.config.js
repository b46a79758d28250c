import { fileURLToPath } from 'node:url';

import { defineConfig, runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { CATALOGS, compiled, words } from './words.plugin.js';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Replaces each `<!-- static:NAME -->` in a page with HTML that needs no JavaScript. */
const staticHtml = {
  name: 'static-html',
  transformIndexHtml: {
    order: 'pre',
    async handler(page) {
      const { module } = await runnerImport(pathOf('src/static-html.ts'), {
        root: pathOf('.'),

        resolve: { alias: { '#catalogs': pathOf('../../packages/messages/src/loaded.ts') } },
      });
      for (const name of CATALOGS) module.loadedCatalogs.set(name, JSON.parse(compiled('en', name)));
      return page.replace(/<!-- static:(\w+) -->/g, (_, name) => module.renderStatic(name));
    },
  },
};

/** Styles inside components are strings to the build, which would otherwise ship their comments and indentation. */
const leanStyles = {
  name: 'lean-styles',
  apply: 'build',
  transform: (code) => ({
    code: code.replace(/\bcss`[^`]*`/g, (styles) =>
      styles.replace(/\/\*.*?\*\//gs, '').replace(/\s*([{};])\s+/g, '$1'),
    ),
    map: null,
  }),
};

/** The site calls only `formatToParts`. Without its static blocks, the class beside it is seen to be unused: 2 kB. */
const leanFormatter = {
  name: 'lean-formatter',
  apply: 'build',
  transform: (code, file) =>
    file.endsWith('/intl-messageformat/index.js')
      ? { code: code.replace(/^\tstatic \{.*?^\t\}/gms, ''), map: null }
      : null,
};

export default defineConfig({
  base: './',
  appType: 'mpa',
  // The messages are compiled as the site is built.
  resolve: {
    alias: [
      { find: /^@formatjs\/icu-messageformat-parser$/, replacement: '@formatjs/icu-messageformat-parser/no-parser.js' },
    ],
  },

  worker: { format: 'es' },
  build: {
    // The browsers that the README names. Styles inside components are strings to the build, so ESLint checks those.
    target: ['chrome111', 'edge111', 'firefox125', 'safari16.4'],
    // The service worker has every script after a first visit, so a list of each view's would only add weight.
    modulePreload: false,
    rolldownOptions: { input: [pathOf('index.html'), pathOf('how-to-play.html')] },
  },
  plugins: [
    staticHtml,
    words,
    leanStyles,
    leanFormatter,
    VitePWA({
      injectRegister: false,
      manifest: {
        name: 'Codebreaker',
        short_name: 'Codebreaker',
        description: 'Mastermind, with a coach that explains',
        background_color: '#f5f1e8',
        theme_color: '#f5f1e8',
        icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
      },
      strategies: 'injectManifest',
      srcDir: 'src/service-worker',
      filename: 'sw.ts',
      injectManifest: { globPatterns: ['**/*.{html,js,json,css,svg}'], rollupFormat: 'iife' },
    }),
  ],
});
