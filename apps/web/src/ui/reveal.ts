/** Brings what an action has led to into focus, and as much of it as fits into view. */
export function reveal(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: 'nearest' });
}
