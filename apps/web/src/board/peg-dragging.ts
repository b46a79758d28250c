/** Less than this is a tap. */
const SLACK_PX = 8;

/** Lets a peg be dragged sideways from its hole to another. The drop-downs and the keyboard can do the same. */
export function dragPeg(event: PointerEvent, drop: (to: number) => void): void {
  const well = event.currentTarget as HTMLElement;
  const peg = well.querySelector<HTMLElement>('.peg');
  if (!peg || event.button !== 0) return;
  const wells = [...well.closest('.slots')!.querySelectorAll('.well')];
  const listening = new AbortController();
  const { signal } = listening;
  let target: Element | undefined;

  function aimAt(next: Element | undefined): void {
    target?.removeAttribute('data-target');
    target = next;
    target?.setAttribute('data-target', '');
  }

  function move({ clientX }: PointerEvent): void {
    if (!target && Math.abs(clientX - event.clientX) < SLACK_PX) return;
    peg!.style.translate = `${clientX - event.clientX}px -6px`;
    well.setAttribute('data-dragged', '');
    aimAt(wells.findLast((other) => other.getBoundingClientRect().left <= clientX) ?? wells[0]);
  }

  function end({ type }: PointerEvent): void {
    const to = target && type === 'pointerup' ? wells.indexOf(target) : -1;
    listening.abort();
    aimAt(undefined);
    well.removeAttribute('data-dragged');
    peg!.style.translate = '';
    // The click that follows a drag chooses the slot that the peg came from, so the drop comes after it.
    if (to !== -1) setTimeout(() => drop(to));
  }

  well.setPointerCapture(event.pointerId);
  well.addEventListener('pointermove', move, { signal });
  for (const type of ['pointerup', 'pointercancel'] as const) well.addEventListener(type, end, { signal });
}
