// What a player has switched on or off. It belongs to the browser, so guests' tabs share it.

import { load, save } from "./storage.js";

const KEY = "gemrace.preferences";

/** @type {Preferences} */
export const preferences = { sound: true, hints: true, ...load(KEY) };

/** @param {Partial<Preferences>} changes */
export const prefer = (changes) => save(KEY, Object.assign(preferences, changes));
