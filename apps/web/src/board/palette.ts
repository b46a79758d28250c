import type { Color, Rules } from '@codebreaker/engine';
import { labelColor } from '@codebreaker/engine/words/board';
import { list, say } from '@codebreaker/messages';
import { isOut, type RuledOut } from '@codebreaker/referee/drawing/grid';
import type { TemplateResult } from 'lit';
import { html } from '../ui/html.ts';
import { eraseIcon } from '../ui/icons.ts';
import { peg } from '../ui/peg.ts';

const LONG_PRESS_MS = 500;

interface PaletteActions {
  pick(color: number): void;
  erase(): void;
  /** Returns whether it did anything. If not, the press counts as a tap. */
  longPress(color: number): boolean;
}

/** A button for each of a board's colors, which can be tapped or pressed for long, and one to erase. */
export class Palette {
  readonly #actions: PaletteActions;
  #timer: number | undefined;
  #wasLong = false;

  constructor(actions: PaletteActions) {
    this.#actions = actions;
  }

  render(rules: Rules, ruledOut: RuledOut): TemplateResult {
    const { colors } = rules;
    return html`<div
      class="palette ${colors.length > 6 ? 'many' : ''}"
      style="--colors:${colors.length + 1};--half:${Math.ceil((colors.length + 1) / 2)}"
      role="group"
      aria-label=${say('game.palette')}
      @contextmenu=${(event: Event) => event.preventDefault()}
    >
      ${colors.map((color, place) => this.#renderColor(color, place, isOut(rules, ruledOut, place)))}
      <button
        type="button"
        class="entering erase"
        aria-label=${say('game.erase')}
        title=${say('game.erase')}
        @click=${() => this.#actions.erase()}
      >
        ${eraseIcon}
      </button>
    </div>`;
  }

  #renderColor(color: Color, place: number, isCrossed: boolean) {
    const release = () => clearTimeout(this.#timer);
    const press = ({ button }: PointerEvent) => {
      release();
      this.#wasLong = false;
      if (button === 0) this.#timer = setTimeout(() => (this.#wasLong = this.#actions.longPress(place)), LONG_PRESS_MS);
    };
    const click = ({ detail: taps }: MouseEvent) => {
      if (taps === 0 || !this.#wasLong) this.#actions.pick(place);
    };
    return html`<button
      type="button"
      class="entering ${isCrossed ? 'crossed' : ''}"
      aria-label=${list('comma', [labelColor(color), isCrossed && say('game.crossedOut')])}
      @pointerdown=${press}
      @pointerup=${release}
      @pointerleave=${release}
      @click=${click}
    >
      ${peg(color)}
    </button>`;
  }
}
