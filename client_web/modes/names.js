// The names of the modes, for screens that offer them without loading them.

/** @type {string[]} */
export const MODE_NAMES = ["swap", "duel", "collapse", "blocks"];
