/** Underlines a view's link in the page's header. */
export function markCurrentView(view: string): void {
  for (const link of document.querySelectorAll<HTMLElement>('[data-view]')) {
    link.ariaCurrent = link.dataset.view === view ? 'page' : null;
  }
}

/** Some mail and chat programs leave a link's ampersands escaped as in HTML. */
export function parameter(name: string): string | undefined {
  return new URLSearchParams(location.search.replace(/&(amp;)+/gi, '&')).get(name) ?? undefined;
}

const RETRY_MS = 1000;
let retry: number | undefined;

/** Notes where the tab is, for a reload. Safari refuses after 100 calls in 10 seconds, so the latest is then tried again. */
export function keepPlace(state: object | null, address?: string): void {
  clearTimeout(retry);
  try {
    history.replaceState(state, '', address);
  } catch {
    retry = setTimeout(() => keepPlace(state, address), RETRY_MS);
  }
}
