import type { Rules } from '@codebreaker/engine';
import { countCodes } from '@codebreaker/engine/code';
import { formatNumber } from '@codebreaker/messages';
import type { Strategy } from '@codebreaker/solver/coach';
import { STRATEGIES } from '@codebreaker/solver/strategies';
import type { Tool } from '../../context.ts';
import { withProgress } from '../../terminal/progress.ts';
import type { Screen } from '../../terminal/screen.ts';
import { playWithCores, type CoreOptions } from './cores.ts';

export interface RivalResult {
  readonly strategy: string;
  readonly total: number;
  readonly worst: number;
}

/** On a board with no more codes than this, the searching strategies take a few seconds at most. */
const MAX_SEARCHED_CODES = { optimal: 3125, deep: 5040 };

/** The built-in strategies on the same terms as a bot. `deep` stands in where the optimum would take long to prove. */
export function playRivals(tool: Tool, rules: Rules, options: CoreOptions): Promise<RivalResult[]> {
  const searcher = (['optimal', 'deep'] as const).find((name) => countCodes(rules) <= MAX_SEARCHED_CODES[name]);
  const rivals: Strategy[] = STRATEGIES.filter((name) => name === searcher || !(name in MAX_SEARCHED_CODES));
  return withProgress(tool, async (report) => {
    const results: RivalResult[] = [];
    for (const [at, strategy] of rivals.entries()) {
      const onProgress = (fraction: number) => report((at + fraction) / rivals.length);
      const { total, worst } = await playWithCores(tool, rules, strategy, { ...options, onProgress });
      results.push({ strategy, total, worst });
    }
    return results;
  });
}

/** Best first. A bot goes before the strategies that it equals. */
export function renderStandings({ style }: Screen, own: RivalResult, rivals: RivalResult[], secrets: number): string[] {
  const row = (name: string, total: string, mean: string, worst: string) =>
    `  ${name.padEnd(13)}${total.padStart(9)}${mean.padStart(9)}${worst.padStart(6)}`;
  const lines = [own, ...rivals]
    .sort((a, b) => a.total - b.total)
    .map((standing) => {
      const { strategy, total, worst } = standing;
      const line = row(strategy, formatNumber(total), (total / secrets).toFixed(4), String(worst));
      return standing === own ? style.bold(`>${line.slice(1)}`) : line;
    });
  return [style.dim(row('', 'Total', 'Mean', 'Worst')), ...lines];
}
