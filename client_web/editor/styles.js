// Fetches the style sheet of a screen that loads on demand, so that it never shows unstyled.

import { el } from "../dom.js";

/** @param {string} href */
export const loadStyles = (href) =>
	new Promise((done) => {
		document.head.append(el("link", { rel: "stylesheet", href, onload: done, onerror: done }));
	});
