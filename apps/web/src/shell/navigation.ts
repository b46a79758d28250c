/** Underlines a view's link in the page's header. */
export function markCurrentView(view: 'play' | 'daily' | 'puzzles' | 'solver' | 'stats'): void {
  for (const link of document.querySelectorAll<HTMLElement>('[data-view]')) {
    link.ariaCurrent = link.dataset.view === view ? 'page' : null;
  }
}

export function parameter(name: string): string | undefined {
  return new URLSearchParams(location.search).get(name) ?? undefined;
}
