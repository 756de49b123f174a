// Keeps objects in the browser. Where storage is blocked or damaged, there is nothing to load.

/** @param {string} key @param {Area} [area] @returns {object} */
export function load(key, area = "localStorage") {
	try {
		return { ...JSON.parse(window[area].getItem(key) ?? "{}") };
	} catch {
		return {};
	}
}

/** Deletes all that the game keeps there, but for the menu's choices. @param {Area} area */
export function wipe(area) {
	try {
		const keys = Object.keys(window[area]).filter((key) => /^gemrace\.(?!preferences)/.test(key));
		for (const key of keys) window[area].removeItem(key);
	} catch {
		// Nothing could have been kept.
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
