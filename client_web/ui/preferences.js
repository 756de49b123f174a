// What a player has switched on or off. It belongs to the browser, so guests' tabs share it.

import { load, save } from "../session/storage.js";

const KEY = "gemrace.preferences";

/** @type {Preferences} */
export const preferences = { sound: true, hints: true, emotes: true, ...load(KEY) };

/** @param {Partial<Preferences>} changes */
export function prefer(changes) {
	save(KEY, Object.assign(preferences, changes));
	applyTheme();
}

const systemDark = matchMedia("(prefers-color-scheme: dark)");

export const theme = () => preferences.theme ?? (systemDark.matches ? "dark" : "light");

function applyTheme() {
	document.documentElement.dataset.theme = theme();
}

export function followTheme() {
	systemDark.onchange = applyTheme;
	applyTheme();
}
