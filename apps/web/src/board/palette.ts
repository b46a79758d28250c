import type { Color, Rules } from '@codebreaker/engine';
import { labelColor } from '@codebreaker/engine/words/board';
import { list, say } from '@codebreaker/messages';
import { isOut, type RuledOut } from '@codebreaker/referee/drawing/grid';
import type { TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { eraseIcon } from '../ui/icons.ts';
import { peg } from '../ui/peg.ts';

const LONG_PRESS_MS = 500;

interface Actions {
  pick(color: number): void;
  erase(): void;
  /** Returns whether it did anything. If not, the press counts as a tap. */
  longPress(color: number): boolean;
}

// There is one press at a time.
let timer: number | undefined;
let wasLong = false;

/** A button for each of a board's colors, which can be tapped or pressed for long, and one to erase. */
export function palette(rules: Rules, ruledOut: RuledOut, actions: Actions): TemplateResult {
  const { colors } = rules;
  const erase = say('game.erase');
  return html`<div
    class="palette ${colors.length > 6 ? 'many' : ''}"
    style="--colors:${colors.length + 1};--half:${Math.ceil((colors.length + 1) / 2)}"
    role="group"
    aria-label=${say('game.palette')}
    @contextmenu=${(event: Event) => event.preventDefault()}
  >
    ${colors.map((color, place) => colorButton(color, place, isOut(rules, ruledOut, place), actions))}
    <button type="button" class="bare entering erase" aria-label=${erase} title=${erase} @click=${actions.erase}>
      ${eraseIcon}
    </button>
  </div>`;
}

function colorButton(color: Color, place: number, isCrossed: boolean, { pick, longPress }: Actions) {
  const release = () => clearTimeout(timer);
  const press = ({ button }: PointerEvent) => {
    release();
    wasLong = false;
    if (button === 0) timer = setTimeout(() => (wasLong = longPress(place)), LONG_PRESS_MS);
  };
  return html`<button
    type="button"
    class="bare entering ${isCrossed ? 'crossed' : ''}"
    aria-label=${list('comma', [labelColor(color), isCrossed && say('game.crossedOut')])}
    @pointerdown=${press}
    @pointerup=${release}
    @pointerleave=${release}
    @click=${({ detail: taps }: MouseEvent) => (taps === 0 || !wasLong) && pick(place)}
  >
    ${peg(color)}
  </button>`;
}
