import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { noCircles } from './eslint.circles.js';
import { noProse } from './eslint.prose.js';

const MESSAGES = ['messages', 'messages/(compile|loaded)'];
const ENGINE = [...MESSAGES, 'engine', 'engine/.+'];
const SOLVER = ['solver/(bets|coach|courses|solver-error|strategies|words)'];
const REFEREE = ['referee', 'referee/.+'];
const WEB = [...ENGINE, ...SOLVER, ...REFEREE, 'storage', 'storage/browser'];
const CLI = [...ENGINE, ...SOLVER, ...REFEREE, 'storage', 'storage/file', 'storage/text'];
const CLI_FOLDERS = ['threads', 'terminal', 'render', 'input', 'board', 'modes', 'commands'];
const cliFolders = (above) => ({
  regex: `^(\\.\\./)+(${[...above, 'app', 'program', 'main'].join('|')})(/|\\.ts$)`,
  message: `Nothing imports upward. From the bottom, the folders are ${CLI_FOLDERS.join(', ')}.`,
});
const SENTENCES = {
  regex: '^(\\.\\.?/)+(words/|coach/|entries/|index\\.ts)',
  message: 'The mathematics returns data, which coach/ has put into words.',
};
const SHARED = ['ui', 'board', 'links', 'services', 'shell', 'coach'];
const webFolders = (below) => ({
  regex: `^\\.\\./(?!(${below.join('|')})/)`,
  message: 'Move what is shared down into a folder that both may use.',
});
const NODE = { regex: '^node:', message: 'This code also runs in a browser.' };

/** Keeps a folder's source to the packages below it, and to their public entries. */
function layer(files, below, ...more) {
  const patterns = [
    {
      regex: `^@codebreaker/(?!(${below.join('|')})$)`,
      message: `Only ${below.join(', ') || 'libraries'} may be used here.`,
    },
    {
      regex: '\\.\\./(packages|apps|engine|solver|storage|referee|cli|web)/',
      message: 'Import another package by its name.',
    },
    { regex: '^vitest$', message: "Tests go in the package's test/ folder." },
    ...more,
  ];
  return { files: [files], rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

export default defineConfig(
  globalIgnores(['**/dist/', '**/test-results/']),
  js.configs.recommended,
  ts.configs.recommended,
  { files: ['**/*.{js,cjs}'], languageOptions: { globals: globals.node } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    files: ['{apps,packages}/*/src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { local: { rules: { 'no-circles': noCircles, 'no-prose': noProse } } },
    rules: { 'local/no-circles': 'error', 'local/no-prose': 'error' },
  },
  {
    // What only `strategy` and programmers see, what reads a player's words, each language's own name, and a page's script.
    files: [
      'packages/messages/src/languages.ts',
      'apps/web/src/static-html.ts',
      'packages/engine/src/{notation/{clue,feedback-words},riddle/{doubts,key}}.ts',
      'apps/cli/src/{commands/strategy.ts,modes/strategy/*}',
      'packages/solver/src/search/{bot,play-strategy,strategy,walk}.ts',
    ],
    rules: { 'local/no-prose': 'off' },
  },
  {
    files: ['apps/web/src/**'],
    extends: [lit.configs['flat/recommended']],
    // Lit calls a template's listeners with the element as `this`.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },

  layer('packages/messages/src/**', [], NODE),
  layer('packages/engine/src/**', MESSAGES, NODE),
  layer('packages/solver/src/**', ENGINE, NODE),
  {
    ...layer('packages/solver/src/**', ENGINE, NODE, SENTENCES),
    ignores: ['packages/solver/src/{coach/**,words/**,entries/**,index.ts}'],
  },
  layer('packages/storage/src/**', ENGINE, NODE),
  layer('packages/storage/src/file/**', ENGINE),
  layer('packages/referee/src/**', [...ENGINE, 'solver/.+', 'storage'], NODE),
  layer('apps/cli/src/**', CLI),
  ...CLI_FOLDERS.slice(0, -1).map((folder, place) =>
    layer(`apps/cli/src/${folder}/**`, CLI, cliFolders(CLI_FOLDERS.slice(place + 1))),
  ),
  layer('apps/web/src/**', WEB, NODE),
  // A view may use the shared folders and no other view, and each shared folder only those before it.
  layer('apps/web/src/*/**', WEB, NODE, webFolders(SHARED)),
  ...SHARED.map((folder, place) => layer(`apps/web/src/${folder}/**`, WEB, NODE, webFolders(SHARED.slice(0, place)))),
  {
    files: ['packages/{engine,solver,referee}/src/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Randomness is passed in.' },
        { object: 'Date', property: 'now', message: 'The time is passed in.' },
      ],
      'no-restricted-syntax': [
        'error',
        { selector: 'NewExpression[callee.name="Date"][arguments.length=0]', message: 'The time is passed in.' },
      ],
    },
  },
  {
    files: ['apps/web/src/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: String.raw`TemplateElement[value.raw=/\bzoom:|\bcontent: '[^']*' \x2f/]`,
          message: 'This CSS is newer than the browsers that the README names.',
        },
      ],
    },
  },
  {
    files: ['apps/cli/src/**'],
    ignores: ['apps/cli/src/main.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: 'process', message: 'Use the context that main.ts passes in.' }],
    },
  },
);
