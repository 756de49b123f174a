// The replay viewer.

import { el } from "../dom.js";

/** @param {App} _app @param {string} _code @returns {Mounted} */
export const mountReplay = (_app, _code) => ({ element: el("main"), unmount() {} });
