import type { Formats, Formatters } from 'intl-messageformat';

import { currentLanguage } from './languages.ts';

/** Players of every language ask for Western digits and Gregorian dates. */
export const locale = (): string => `${currentLanguage()}-u-ca-gregory-nu-latn`;

/** Making one of `Intl`'s formats takes far longer than using it. */
function remembering<Options, Format>(Kind: new (language: string, options?: Options) => Format, tagOf = locale) {
  const made = new Map<string, Format>();
  return (options?: Options): Format => {
    const key = locale() + JSON.stringify(options);
    if (!made.has(key)) made.set(key, new Kind(tagOf(), options));
    return made.get(key)!;
  };
}

const numberFormat = remembering<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);
const dateFormat = remembering<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat);
// A tag with extensions takes 7 ms longer to look up, and plurals need none.
const pluralRules = remembering<Intl.PluralRulesOptions, Intl.PluralRules>(Intl.PluralRules, currentLanguage);

/** "1,296", or with two `decimals` "4.34". Whole numbers that are small or English do without `Intl`, whose tables take 15 ms to load. */
export function formatNumber(value: number, decimals = 0): string {
  const isPlain =
    decimals === 0 && Number.isSafeInteger(value) && (Math.abs(value) < 1000 || currentLanguage() === 'en');
  if (isPlain) return String(value).replace(/\B(?=(\d{3})+$)/g, ',');
  return numberFormat({ minimumFractionDigits: decimals, maximumFractionDigits: decimals }).format(value);
}

const PLAIN_NUMBERS = {
  format: (value: number) => (Number.isInteger(value) ? formatNumber(value) : numberFormat().format(value)),
} as Intl.NumberFormat;

/** What a message may ask for, as in `{cost, number, hundredths}`. */
export const FORMATS: Formats = {
  number: {
    tenths: { minimumFractionDigits: 1, maximumFractionDigits: 1 },
    hundredths: { minimumFractionDigits: 2, maximumFractionDigits: 2 },

    percent: { style: 'percent' },
  },
  // A day is the same one in every time zone.
  date: {
    month: { month: 'long', year: 'numeric', timeZone: 'UTC' },
    day: { month: 'long', day: 'numeric', timeZone: 'UTC' },
  },
  time: {},
};

export const FORMATTERS: Formatters = {
  getNumberFormat: (_, options) => (options ? numberFormat(options as Intl.NumberFormatOptions) : PLAIN_NUMBERS),
  getDateTimeFormat: (_, options) => dateFormat(options),
  getPluralRules: (_, options) => pluralRules(options),
};
