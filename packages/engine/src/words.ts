/** `plural(1296, 'code')` is "1,296 codes". */
export function plural(count: number, noun: string): string {
  const ending = count === 1 ? '' : /(s|ch)$/.test(noun) ? 'es' : 's';
  return `${groupDigits(count)} ${noun}${ending}`;
}

/** 1296 as "1,296". `Intl` would do it too, but its tables would have to load at every start. */
export function groupDigits(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "green, blue and red". */
export function listOf(items: readonly (string | number)[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}
