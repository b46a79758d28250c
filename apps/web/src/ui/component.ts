import { LitElement, type CSSResultGroup } from 'lit';
import { controlStyles } from './controls.styles.ts';
import { layoutStyles } from './layout.styles.ts';

/** Every element of the game. Its own styles come after those that all share. */
export class Component extends LitElement {
  protected static override finalizeStyles(styles: CSSResultGroup = []) {
    return super.finalizeStyles([controlStyles, layoutStyles, styles]);
  }

  find<Part = HTMLElement>(selector: string): Part | null {
    return this.renderRoot.querySelector(selector) as Part | null;
  }

  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }

  /** Listens to the whole page, for as long as this element is on it. */
  protected listen<Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) {
    this.addController({
      hostConnected: () => addEventListener(type, listener),
      hostDisconnected: () => removeEventListener(type, listener),
    });
  }
}
