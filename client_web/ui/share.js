// Links for other devices, and ways to pass them on.

import { t } from "../lang/text.js";
import { button, el, fill } from "./dom.js";
import { glyph, icon } from "./icons.js";

export const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname);
/** A link to a room goes in the query, where the server sees it. loader.js turns it back. */
const TO_A_ROOM = /^#(?=(join|watch|replay|ghost|party|projector|results)=)/;
const COPIED_MS = 2500;
const SHEETS = "M9 9h11v11H9zM5 15H4V4h11v1";
const TICK = "M5 13l5 5 9-12";

/** @param {string} hash @param {string} [lan] the server's address on its network */
export function addressOf(hash, lan) {
	const page = new URL(".", (LOOPBACK && lan) || location.href);
	return new URL(hash.replace(TO_A_ROOM, "?"), page).href;
}

/** @param {string} code @param {number} seat */
export const ghostHash = (code, seat) => `#ghost=${code}&seat=${seat}`;

/** A caller that changes the field's value must send it an `input` event.
 * @param {string} url @param {string} label
 * @param {string} [text] sent along with the link; without it, there is only copying */
export function shareRow(url, label, text) {
	const address = el("input", { value: url, readOnly: true, ariaLabel: label });
	const copy = button(null, copyAddress, "small");
	let timer = 0;

	function copyAddress() {
		address.select();
		// Unlike navigator.clipboard, this is there over plain http. If it fails, the link stays selected.
		if (!document.execCommand("copy")) return;
		show(true);
		copy.focus();
	}

	/** @param {boolean} copied */
	function show(copied) {
		fill(copy, glyph(copied ? TICK : SHEETS), t(copied ? "share.copied" : "share.copy"));
		clearTimeout(timer);
		if (copied) timer = setTimeout(show, COPIED_MS, false);
	}

	// Closing the share sheet counts as a failure.
	const share = () => navigator.share({ url: address.value, text }).catch(() => {});
	const send = button(icon("share"), share, "square");
	send.ariaLabel = send.title = t("share.send");
	copy.ariaLive = "polite";
	copy.style.flex = send.style.flex = "none";
	address.style.textOverflow = "ellipsis";
	address.onfocus = () => address.select();
	address.oninput = () => show(false);
	show(false);
	return el("div", "row", address, copy, text && "share" in navigator && send);
}
