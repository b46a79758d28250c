import { fileURLToPath } from 'node:url';
import { defineConfig, runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Replaces each `<!-- static:NAME -->` in a page with HTML that needs no JavaScript. */
const staticHtml = {
  name: 'static-html',
  transformIndexHtml: {
    order: 'pre',
    async handler(page) {
      const { module } = await runnerImport(pathOf('src/static-html.ts'), { root: pathOf('.') });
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

export default defineConfig({
  base: './',
  appType: 'mpa',
  worker: { format: 'es' },
  build: {
    // The browsers that the README names. Styles inside components are strings to the build, so ESLint checks those.
    target: ['chrome111', 'edge111', 'firefox125', 'safari16.4'],
    modulePreload: { polyfill: false },
    rolldownOptions: { input: [pathOf('index.html'), pathOf('how-to-play.html')] },
  },
  plugins: [
    staticHtml,
    leanStyles,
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
      injectManifest: { globPatterns: ['**/*.{html,js,css,svg}'], rollupFormat: 'iife' },
    }),
  ],
});
