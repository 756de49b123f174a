// What screens know of the modes without loading them.

/** @type {string[]} */
export const MODE_NAMES = ["swap", "duel", "collapse", "blocks"];

/** Whether every match of a mode is a fight, whatever its settings. @param {string} [mode] */
export const alwaysFights = (mode) => mode === "duel";
