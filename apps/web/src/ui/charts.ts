import { histogramRows, lossTrend } from '@codebreaker/engine/results/stats';
import { formatNumber, list, say } from '@codebreaker/messages';
import { css, svg, type TemplateResult } from 'lit';
import { html } from './html.ts';

const TREND_POINTS = 30;

/** `histogram[i]` counts the games won in `i + 1` guesses. */
export function histogramChart(histogram: readonly number[]): TemplateResult {
  const most = Math.max(...histogram);
  const bars = histogramRows(histogram).map(
    ({ guesses, count }) =>
      html`<li>
        <span class="unseen">${say('results.winsIn', { guesses, count })}</span>
        <span aria-hidden="true">${guesses}</span>
        <span class="beside tight" aria-hidden="true"
          ><i style="width:${(85 * count) / most}%"></i>${formatNumber(count)}</span
        >
      </li>`,
  );
  return html`<h3>${say('results.histogram')}</h3>
    <ul class="stack histogram">
      ${bars}
    </ul>`;
}

/** Takes two costs or more. */
export function lossChart(losses: readonly number[]): TemplateResult {
  const points = lossTrend(losses, TREND_POINTS);
  const top = Math.max(1, Math.ceil(Math.max(...points.map(({ meanLoss }) => meanLoss))));
  const x = (index: number) => `${2 + (96 * index) / (points.length - 1)}%`;
  const y = (index: number) => `${100 - (100 * points[index]!.meanLoss) / top}%`;
  const marks = points.map((_, index) => {
    const previous = Math.max(0, index - 1);
    return svg`<line x1=${x(previous)} y1=${y(previous)} x2=${x(index)} y2=${y(index)} />
      <circle cx=${x(index)} cy=${y(index)} r="3" />`;
  });
  const costs = points.map(({ meanLoss }) => formatNumber(meanLoss, 2));
  const summary = say('results.costChart', { costs: list('comma', costs) });
  return html`<h3>${say('results.costTitle')}</h3>
    <p class="muted">${say('results.costs')}</p>
    <div class="trend muted" role="img" aria-label=${summary}>
      <div class="scale"><span>${top}</span><span>${top / 2}</span><span>0</span></div>
      <svg>${marks}</svg>
      <div class="spread">
        <span>${say('results.first')}</span><span>${say('results.latest', { count: losses.length })}</span>
      </div>
    </div>`;
}

export const chartStyles = css`
  .histogram {
    gap: 4px;
    font-size: 0.875rem;
  }
  .histogram li {
    position: relative;
    display: grid;
    grid-template-columns: 1.75rem 1fr;
  }
  .histogram i {
    height: 16px;
    border-radius: 4px;
    background: var(--bar);
    forced-color-adjust: none;
  }
  .trend {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px 8px;
  }
  .trend .scale {
    display: grid;
    align-content: space-between;
    margin-block: -0.7em;
    text-align: end;
  }
  .trend svg {
    width: 100%;
    height: 140px;
    overflow: visible;
    border-block: 1px solid var(--line);
    background: linear-gradient(var(--line) 0 0) center / 100% 1px no-repeat;
    fill: var(--bar);
    stroke: var(--bar);
    stroke-width: 2;
  }
  .trend .spread {
    grid-column: 2;
  }
`;
