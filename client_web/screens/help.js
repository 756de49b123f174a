// How to play.

import { el } from "../dom.js";

/** @returns {HTMLElement} */
export const helpContent = () => el("div");
