export interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

/** Puts a message above the view, once. */
export function notify(notice: Notice): void {
  document.querySelector('cb-notices')?.add(notice);
}

export const RELOAD = { label: 'Reload', run: () => location.reload() };
