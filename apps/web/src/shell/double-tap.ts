// The second tap of a double tap is made blind, so it may only act on what was under the finger before the first.

const PAUSE_MS = 500;
/** How far a finger, and how far a mouse, may slip between the two. */
const REACH_PX = 24;
const MOUSE_REACH_PX = 4;
const CONTROLS = 'a, button, input, label, select, summary, textarea';

/** Ignores a quick second tap on anything that is new there or has a new name. Other quick repeats still count. */
export function guardAgainstDoubleTaps(): void {
  let last: MouseEvent | undefined;
  let seen = new Map<Element | undefined, string | undefined>();
  let isBlind = false;
  let reach = REACH_PX;

  const press = (event: MouseEvent) => {
    const control = controlAt(event.clientX, event.clientY);
    // The browser's own count heeds the player's settings and outlasts a link, but Safari keeps none for touch.
    const isSecond = event.detail > 1 || (last !== undefined && follows(last, event, reach));
    isBlind = isSecond && seen.get(control) !== nameOf(control);
    if (isBlind) return ignore(event);
    seen = controlsAround(event);
    // The main action moves things on, so it means something else the next time, even under the same name.
    if (control?.matches('.primary')) seen.delete(control);
  };
  const click = (event: MouseEvent) => {
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard) return;
    if (isBlind) ignore(event);
    isBlind = false;
    last = event;
  };
  const type = (event: KeyboardEvent) => {
    last = undefined;
    // A held Enter is the keyboard's double tap: it would press each button that the focus moves on to.
    if (event.repeat && event.key === 'Enter') ignore(event);
  };
  const choose = (event: Event) => {
    if (event.composedPath()[0] instanceof HTMLSelectElement) last = undefined;
  };

  addEventListener(
    'pointerdown',
    ({ pointerType }) => (reach = pointerType === 'mouse' ? MOUSE_REACH_PX : REACH_PX),
    true,
  );
  addEventListener('mousedown', press, true);
  addEventListener('click', click, true);
  addEventListener('keydown', type, true);
  addEventListener('input', choose, true);
}

function follows(first: MouseEvent, second: MouseEvent, reach: number): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < PAUSE_MS && distance <= reach;
}

/** Nine points find them all, since no control is smaller than the reach. */
function controlsAround({ clientX, clientY }: MouseEvent) {
  const offsets = [-REACH_PX, 0, REACH_PX];
  const controls = offsets.flatMap((across) => offsets.map((down) => controlAt(clientX + across, clientY + down)));
  return new Map(controls.map((control) => [control, nameOf(control)]));
}

function controlAt(x: number, y: number, root: Document | ShadowRoot = document): Element | undefined {
  const element = root.elementFromPoint(x, y);
  const isHost = element?.shadowRoot && element.getRootNode() === root;
  if (isHost) return controlAt(x, y, element.shadowRoot);
  return element?.closest(CONTROLS) ?? element ?? undefined;
}

function nameOf(control: Element | undefined): string | undefined {
  return control?.getAttribute('aria-label') ?? control?.textContent;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
