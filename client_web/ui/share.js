// Links for other devices, and ways to pass them on.

import { t } from "../lang/text.js";
import { button, el } from "./dom.js";

export const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1])$/.test(location.hostname);

/** @param {string} hash @param {string} [lan] the server's address on its network */
export const addressOf = (hash, lan) => new URL(hash, (LOOPBACK && lan) || location.href).href;

/** @param {string} code @param {number} seat */
export const ghostHash = (code, seat) => `#ghost=${code}&seat=${seat}`;

/** @param {string} url @param {string} label
 * @param {string} [text] sent along with the link; without it, there is only copying */
export function shareRow(url, label, text) {
	const address = el("input", { value: url, readOnly: true, ariaLabel: label });
	address.onfocus = () => address.select();
	const copy = button(t("share.copy"), () => {
		address.select();
		// Unlike navigator.clipboard, this is there over plain http.
		if (document.execCommand("copy")) copy.textContent = t("share.copied");
		copy.focus();
	});
	// Closing the share sheet counts as a failure.
	const share = () => navigator.share({ url: address.value, text }).catch(() => {});
	return el(
		"div",
		"row",
		address,
		copy,
		text && "share" in navigator && button(t("share.send"), share),
	);
}
