// Looks up the words that the page shows.

import words from "./lang/en.js";

const numbers = new Intl.NumberFormat(document.documentElement.lang);

/** @param {number} number */
export const formatNumber = (number) => numbers.format(number);

/** @param {TextKey} key @param {Record<string, string | number>} [values] */
export function t(key, values = {}) {
  return words[key].replace(/{(\w+)}/g, (_, name) => {
    const value = values[name];
    // The isolates keep a right-to-left name from reordering the sentence around it.
    return typeof value === "number" ? formatNumber(value) : `\u2068${value}\u2069`;
  });
}

/** For keys made from a server's word, which may be newer than this page.
 * @param {string} key @param {string} fallback */
export function tOr(key, fallback) {
  return key in words ? t(/** @type {TextKey} */ (key)) : fallback;
}
