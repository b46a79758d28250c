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

/**
 * Minifies what to the bundler is only strings: the components' styles, unless they hold expressions, and the
 * indentation of their templates.
 */
const minifyTemplates = {
  name: 'minify-templates',
  apply: 'build',
  transform: {
    filter: { id: /web\/src\/.*\.ts$/ },
    handler: (source, filename) =>
      source
        .replace(/(?<=\bcss`)[^`$\\]*(?=`)/g, (styles) =>
          String(transform({ filename, code: Buffer.from(styles), minify: true }).code),
        )
        .replace(/^[ \t]+/gm, ''),
  },
};

export default defineConfig({
  base: './',
  appType: 'mpa',
  worker: { format: 'es' },
  build: {
    // Each part that loads on demand would otherwise add its list of files to the first screen.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === 'html' ? files : []),
    },
    rolldownOptions: { input: [pathOf('index.html'), pathOf('how-to-play.html')] },
  },
  plugins: [
    staticHtml,
    minifyTemplates,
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
