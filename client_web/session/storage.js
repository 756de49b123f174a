// Keeps objects in the browser. Where storage is blocked or damaged, there is nothing to load.

/** @param {string} key @param {Area} [area] @returns {object} */
export function load(key, area = "localStorage") {
	try {
		return { ...JSON.parse(window[area].getItem(key) ?? "{}") };
	} catch {
		return {};
	}
}

/** @param {string} key @param {object} value @param {Area} [area] */
export function save(key, value, area = "localStorage") {
	try {
		window[area].setItem(key, JSON.stringify(value));
	} catch {
		// The value then lasts as long as the page.
	}
}
