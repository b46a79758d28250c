import { fileURLToPath } from 'node:url';
import { transform } from 'lightningcss';
import { defineConfig, runnerImport } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const pathOf = (file) => fileURLToPath(new URL(file, import.meta.url));

/** Replaces each `<!-- static:NAME -->` in a page with HTML that needs no JavaScript. */
const staticHtml = {
  name: 'static-html',
  transformIndexHtml: {
    order: 'pre',
    async handler(page) {
      const { module } = await runnerImport(pathOf('src/shell/static-html.ts'), { root: pathOf('.') });
      return page.replace(/<!-- static:(\w+) -->/g, (_, name) => module.renderStatic(name));
    },
  },
};

/** Minifies the components' styles, which to the bundler are only strings. Those with expressions are left alone. */
const minifyStyles = {
  name: 'minify-styles',
  apply: 'build',
  transform: (source, filename) =>
    source.replace(/(?<=\bcss`)[^`$\\]*(?=`)/g, (styles) =>
      String(transform({ filename, code: Buffer.from(styles), minify: true }).code),
    ),
};

export default defineConfig({
  base: './',
  appType: 'mpa',
  worker: { format: 'es' },
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: { input: [pathOf('index.html'), pathOf('how-to-play.html')] },
  },
  plugins: [
    staticHtml,
    minifyStyles,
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
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg}'],
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
        skipWaiting: true,
        clientsClaim: true,
      },
    }),
  ],
});
