// Looks up the words that the page shows.

/** The first pattern that matches one of the browser's languages names the file. */
const LANGUAGES = Object.entries({
	"zh-Hant": /^zh-(Hant|TW|HK|MO)/i,
	"zh-Hans": /^zh\b/,
	ko: /^ko\b/,
	ru: /^ru\b/,
	en: /^en\b/,
});
const spoken = navigator.languages.flatMap((tag) => LANGUAGES.filter(([, tags]) => tags.test(tag)));
const language = spoken[0]?.[0] ?? "en";
document.documentElement.lang = language;

/** @type {Words} */
const words = (await import(`./lang/${language}.js`)).default;
const numbers = new Intl.NumberFormat(language);

/** Only English keeps the words of on-demand screens apart. */
export async function loadExtraWords() {
	if (language === "en") Object.assign(words, (await import("./lang/en.extra.js")).default);
}

/** @param {number} number */
export const formatNumber = (number) => numbers.format(number);

/** @param {number} change */
export const formatChange = (change) => (change < 0 ? "−" : "+") + formatNumber(Math.abs(change));

/** @param {TextKey} key @param {Record<string, string | number>} [values] */
export function t(key, values = {}) {
	return words[key].replace(/{(\w+)}/g, (_, name) => {
		const value = values[name];
		// The isolates keep a right-to-left name from reordering the sentence around it.
		return typeof value === "number" ? formatNumber(value) : `\u2068${value}\u2069`;
	});
}

/** For keys made from a server's word, which may be newer than this page.
 * @param {string} key @param {string} [fallback] */
export function tOr(key, fallback = "") {
	return key in words ? t(/** @type {TextKey} */ (key)) : fallback;
}
