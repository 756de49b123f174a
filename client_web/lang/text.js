// Looks up the words that the page shows.

const numbers = new Intl.NumberFormat(document.documentElement.lang || "en");
/** Those of the screens loaded so far. @type {Record<string, string>} */
const words = {};

/** The loader gives the English first, so that a word which a translation lacks stays English.
 * @param {Words} more */
export const learn = (more) => Object.assign(words, more);

/** @param {number} number */
export const formatNumber = (number) => numbers.format(number);

/** @param {number} time in Unix milliseconds */
export const formatTime = (time) =>
	new Date(time).toLocaleString(document.documentElement.lang, {
		dateStyle: "medium",
		timeStyle: "short",
	});

/** @param {number} change */
export const formatChange = (change) => (change < 0 ? "−" : "+") + formatNumber(Math.abs(change));

/** @param {TextKey} key @param {Record<string, string | number>} [values] */
export function t(key, values = {}) {
	return (words[key] ?? key).replace(/{(\w+)}/g, (_, name) => {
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

/** A refusal that the page has no words for is given in the server's English. @param {Refusal} refusal */
export const explain = ({ code, message }) => tOr(`error.${code}`, message);
