export interface Notice {
  readonly text: string;
  /** A notice takes the place of one on show that has the same topic, or else the same text. */
  readonly topic?: string;
  readonly action?: { readonly label: string; run(): void };
}

/** Puts a message above the view. */
export function notify(notice: Notice): void {
  document.querySelector('cb-notices')?.dispatchEvent(new CustomEvent('notice', { detail: notice }));
}

/** Takes down the notice on a topic, once it is no longer true. */
export function withdraw(topic: string): void {
  document.querySelector('cb-notices')?.dispatchEvent(new CustomEvent('withdraw', { detail: topic }));
}

export const RELOAD = { label: 'Reload', run: () => location.reload() };
