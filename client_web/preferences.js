// What a player has switched on or off. It belongs to the browser, so guests' tabs share it.

const KEY = "gemrace.preferences";

/** @type {Preferences} */
export const preferences = { sound: true, hints: true };

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
	Object.assign(preferences, changes);
	try {
		localStorage.setItem(KEY, JSON.stringify(preferences));
	} catch {
		// Where storage is blocked, they last as long as the page.
	}
}

try {
	Object.assign(preferences, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
} catch {
	// The defaults stand.
}
