// The way in, which is on show throughout: the address, the code and the QR code.

import { t } from "../../lang/text.js";
import { el, setText } from "../../ui/dom.js";
import { addressOf, LOOPBACK } from "../../ui/share.js";

/** Once the party has ended, a scan leads to its results.
 * @param {Server.Event} event @param {string} [lan] */
export const partyAddress = ({ event, phase }, lan) =>
	addressOf(`#${phase === "ended" ? "results" : "party"}=${event}`, lan);

export function createDoor() {
	const qr = el("img", { alt: t("projector.qr") });
	const [call, address, code] = [el("p"), el("p", "door-address"), el("p", "door-code")];
	const local = el("p", "door-local", t("projector.local"));
	const words = el("div", {}, call, address, code, local);
	const element = el("section", { className: "door", hidden: true }, qr, words);

	/** @param {Server.Event} event @param {string} [lan] */
	function update(event, lan) {
		const source = `api/qr?${new URLSearchParams({ text: partyAddress(event, lan) })}`;
		if (qr.getAttribute("src") !== source) qr.src = source;
		const state = event.phase === "ended" ? "ended" : event.locked ? "locked" : "open";
		setText(call, t(`projector.door.${state}`));
		setText(address, addressOf("", lan).replace(/^https?:\/\/|\/$/g, ""));
		setText(code, event.event);
		local.hidden = !LOOPBACK || Boolean(lan);
		element.dataset.state = state;
		element.hidden = false;
	}

	return { element, update };
}
