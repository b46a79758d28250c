/* global document, window */

/** Runs in the page, so it may use nothing from this file. It also notes uncaught errors from here on. */
function equip() {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((each) => [each, ...(each.shadowRoot ? within(each.shadowRoot) : [])]);
  window.shown = (selector) =>
    within(document).filter((each) => each.matches(selector) && each.getClientRects().length > 0);
  window.nameOf = (element) => element.getAttribute('aria-label') ?? element.textContent.trim();
  window.faults = [];
  window.addEventListener('error', (event) => window.faults.push(event.message));
  window.addEventListener('unhandledrejection', (event) => window.faults.push(String(event.reason)));
}

/** What a player does and sees in a tab from launch.js, through shadow roots. */
export function playerAt(tab, site) {
  const faults = [];
  const collectFaults = async () => faults.push(...(await tab.evaluate(() => window.faults?.splice(0) ?? [])));
  const load = async (navigate) => {
    await collectFaults();
    await navigate();
    await tab.evaluate(equip);
  };
  const named = (selector, name) => window.shown(selector).find((each) => window.nameOf(each) === name);

  return {
    open: (path) => load(() => tab.goto(new URL(path, site).href)),
    reload: () => load(tab.reload),
    type: tab.type,
    press: (name) => tab.click(named, 'button', name),

    /** A drop-down's list belongs to the system, so this does what choosing from it does. */
    choose: (name, label) =>
      tab.evaluate(
        (name, label) => {
          const select = window.shown('select').find((each) => window.nameOf(each) === name);
          select.focus();
          select.value = [...select.options].find(({ text }) => text === label).value;
          for (const type of ['input', 'change']) select.dispatchEvent(new Event(type, { bubbles: true }));
        },
        name,
        label,
      ),

    names: (selector) => tab.evaluate((selector) => window.shown(selector).map(window.nameOf), selector),
    /** The feedback of each row, from the top. */
    rows: () =>
      tab.evaluate(() =>
        window
          .shown('table [role=img]')
          .map(window.nameOf)
          .filter((name) => name.endsWith('misplaced')),
      ),
    text: () =>
      tab.evaluate(() =>
        window
          .shown('*')
          .flatMap((each) => [...each.childNodes].filter((node) => node.nodeType === node.TEXT_NODE))
          .map(({ data }) => data)
          .join(' ')
          .replace(/\s+/g, ' '),
      ),
    faults: () => collectFaults().then(() => faults),
  };
}
