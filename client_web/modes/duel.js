// Duel mode: swap mode with stones.

import { swap } from "./swap.js";

/** @type {Mode} */
export const duel = { ...swap, advice: "advice.duel" };
