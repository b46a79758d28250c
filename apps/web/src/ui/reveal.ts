/** Brings what an action has led to into focus, and as much of it as fits into view. */
export function reveal(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: 'nearest' });
}

/** Scrolls no more than it takes to show an element whole, or else its start, clear of one that may be stuck to the top. */
export function showBelow(cover: HTMLElement, element: HTMLElement): void {
  const covered = getComputedStyle(cover).position === 'sticky' ? cover.offsetHeight : 0;
  element.style.scrollMargin = `${covered + 6}px 0 12px`;
  const fits = covered + element.offsetHeight + 18 <= innerHeight;
  element.scrollIntoView({ block: fits ? 'nearest' : 'start' });
}

/** Where there is none, focusing a text field would only raise the keyboard on the screen. */
export function hasKeyboard(): boolean {
  return matchMedia('(hover: hover)').matches;
}
