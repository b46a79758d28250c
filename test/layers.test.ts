import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

// A mistyped pattern would forbid nothing, and the lint would still pass.

const RESTRICTED = 'no-restricted-imports';
const CIRCLE = 'local/no-circles';
const PROSE = 'local/no-prose';

const eslint = new ESLint({
  cwd: join(import.meta.dirname, '..'),
  overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
  ruleFilter: ({ ruleId }) => [RESTRICTED, CIRCLE, PROSE].includes(ruleId),
});

async function faultsOf(filePath, imported) {
  const [{ messages }] = await eslint.lintText(`import type { A } from '${imported}';`, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ['packages/engine/src/rules.ts', './game.ts', CIRCLE],
  ['packages/engine/src/new.ts', '@codebreaker/solver', RESTRICTED],
  ['packages/solver/src/search/new.ts', '../words/merits.ts', RESTRICTED],
  ['packages/solver/src/deduction/techniques/new.ts', '../../coach/hints.ts', RESTRICTED],
  ['apps/cli/src/modes/new.ts', '@codebreaker/solver/search/walk', RESTRICTED],
  ['apps/web/src/play/new.ts', '@codebreaker/solver/words/merits', RESTRICTED],
  ['apps/cli/src/modes/play/new.ts', '../../commands/play.ts', RESTRICTED],
  ['apps/cli/src/board/live/new.ts', '../../modes/play/rounds.ts', RESTRICTED],
  ['apps/cli/src/terminal/new.ts', '../board/board.ts', RESTRICTED],
  ['apps/web/src/play/new.ts', '../train/train-view.ts', RESTRICTED],
])('%s may not import %s', async (file, imported, rule) => {
  expect(await faultsOf(file, imported)).toEqual([rule]);
});

test.each([
  ['packages/engine/src/game.ts', './rules.ts'],
  ['packages/solver/src/coach/new.ts', '../words/merits.ts'],
  ['apps/web/src/play/new.ts', '@codebreaker/solver/courses'],
  ['apps/cli/src/modes/play/new.ts', '../../board/board.ts'],
])('%s may import %s', async (file, imported) => {
  expect(await faultsOf(file, imported)).toEqual([]);
});

test.each([
  ['html`<p>Well done</p>`', true],
  ['html`<button aria-label="Close">×</button>`', true],
  ['show(`${count} guesses`)', true],
  ["show('Try again.')", true],
  ['html`<p class="muted note">${say(key)}</p>`', false],
  ["new Error('Only a programmer sees this.')", false],
])('%s is prose: %s', async (code, isProse) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: 'apps/web/src/play/new.ts' });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(isProse ? [PROSE] : []);
});
