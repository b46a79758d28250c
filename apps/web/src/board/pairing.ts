import type { Code, Rules } from '@codebreaker/engine';
import { colorOf } from '@codebreaker/engine/code';
import { explainPegs, PIN_FOR } from '@codebreaker/engine/explain-pegs';
import { say, type Sentence } from '@codebreaker/messages';
import { css, nothing, svg, type TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { keyPegs, nameCode, peg } from '../ui/peg.ts';

interface PairingOptions {
  /** The slots whose key pegs have been given. By default all have. */
  readonly scored?: readonly number[];
  /** The slot in question, and whether its line is drawn already. */
  readonly asked?: number;
  readonly isHelped?: boolean;
}

/** A row of pegs after its name, with whatever else belongs on each peg. */
function namedRow(rules: Rules, name: Sentence, code: Code, onPeg?: (slot: number) => unknown): TemplateResult {
  const pegs = code.map(
    (color, slot) => html`<span class="place">${peg(colorOf(rules, color))}${onPeg?.(slot)}</span>`,
  );
  return html`<span>${name}</span><span class="places" role="img" aria-label=${nameCode(rules, code)}>${pegs}</span>`;
}

/** A guess under the code. A line joins each peg to its partner, and it wears the key peg that it earns. */
export function pairing(rules: Rules, secret: Code, guess: Code, options: PairingOptions = {}): TemplateResult {
  const { scored = [...guess.keys()], asked, isHelped } = options;
  const pegs = explainPegs(secret, guess);
  const pins = pegs.map(({ slot, reason }) => (scored.includes(slot) ? PIN_FOR[reason] : undefined));
  const count = (pin: string) => pins.filter((other) => other === pin).length;
  const middleOf = (slot: number) => `${(100 * (slot + 0.5)) / rules.pegs}%`;
  const lines = pegs.map(({ match, slot }) =>
    match !== undefined && (pins[slot] || (isHelped && slot === asked))
      ? svg`<line x1=${middleOf(match)} y1="0" x2=${middleOf(slot)} y2="100%" />`
      : nothing,
  );
  function onPeg(slot: number) {
    if (slot === asked) return html`<span class="asked"></span>`;
    return pins[slot] && pins[slot] !== 'O'
      ? html`<span data-pin=${pins[slot]} style="--turn:${slot}"></span>`
      : nothing;
  }
  const cluster = keyPegs(rules, { correct: count('R'), misplaced: count('W') });
  return html`<div class="pairing" style="--across:${rules.pegs}">
    <div class="named-row">${namedRow(rules, say('common.code'), secret)}</div>
    <svg aria-hidden="true">${lines}</svg>
    <div class="named-row">${namedRow(rules, say('common.guess'), guess, onPeg)}${cluster}</div>
  </div>`;
}

export const pairingStyles = css`
  .named-row {
    display: grid;
    grid-template-columns: 56px minmax(0, 1fr) 56px;
    align-items: center;
    justify-items: center;
    color: var(--muted);
    font-size: 13px;
  }
  .places {
    --peg: min(52px, (100cqi - 112px) / var(--across) - 8px);
    --key: max(10px, var(--peg) * 0.4);
    display: flex;
    justify-content: space-around;
    width: 100%;
  }
  .place {
    position: relative;
    display: flex;
  }
  .place [data-pin] {
    position: absolute;
    top: -12%;
    right: -18%;
    box-shadow: 0 0 0 1.5px #fff;
  }
  .place .asked {
    position: absolute;
    inset: -7px;
    border: 3px dashed var(--bar);
    border-radius: 50%;
  }
  .pairing {
    container-type: inline-size;
    border-radius: 14px;
    padding-block: 14px;
    background: var(--tray);
  }
  .pairing svg {
    display: block;
    width: calc(100% - 112px);
    height: 40px;
    margin: 4px auto;
    overflow: visible;
    stroke: var(--muted);
    stroke-width: 3;
    stroke-linecap: round;
  }
`;
