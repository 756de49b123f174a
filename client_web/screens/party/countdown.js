// The time until something happens, by the server's clock.

import { el, setText } from "../../ui/dom.js";

const HOUR_SECONDS = 3600;

/** @param {App} app */
export function createCountdown({ session, signal }) {
	const element = el("strong", { className: "ticket-clock", role: "timer" });
	/** @type {number | null} */
	let until = null;
	let timer = 0;
	signal.addEventListener("abort", () => clearTimeout(timer));

	function show() {
		clearTimeout(timer);
		if (until === null) return setText(element, "");
		const left = until - session.now();
		setText(element, clockText(Math.max(0, Math.ceil(left / 1000))));
		if (left > 0) timer = setTimeout(show, left % 1000);
	}

	return {
		element,

		/** @param {number | null} time */
		set(time) {
			until = time;
			show();
		},
	};
}

/** @param {number} seconds */
function clockText(seconds) {
	const hours = Math.floor(seconds / HOUR_SECONDS);
	const parts = [Math.floor(seconds / 60) % 60, seconds % 60];
	const [first, ...rest] = hours ? [hours, ...parts] : parts;
	return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
