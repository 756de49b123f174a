// The strip above a room: its code, its audience, the ping, the way out and the menu.

import { t } from "../../lang/text.js";
import { button, el, fill, link, setText } from "../../ui/dom.js";
import { menuButton } from "../../ui/menu.js";

const CONFIRM_MS = 4000;

/** @param {Session} session */
export function createBar(session) {
	const [title, ping, audience, exit] = ["", "ping", "audience", ""].map((name) => el("div", name));
	const facts = el("div", "facts muted", title, ping, audience);
	const leave = link(t("match.leave"), "#", "small");
	const resign = resignButton(session.send);
	exit.append(leave);
	return {
		element: el("header", "bar", el("h1", "logo", t("title")), facts, exit, menuButton()),

		/** @type {RoomPart["update"]} */
		update({ seat, phase, room: code }, _, { watching }) {
			setText(title, t(seat === null ? "match.watching" : "match.room", { code }));
			setText(ping, t("match.ping", { ms: Math.round(session.trip()) }));
			setText(audience, watching ? t("match.audience", { count: watching }) : "");
			const way = seat !== null && phase === "playing" ? resign : leave;
			if (!exit.contains(way)) fill(exit, way);
		},

		clear() {
			fill(facts);
			fill(exit);
		},
	};
}

/** It takes two presses, since it sits close to a board. @param {Session["send"]} send */
function resignButton(send) {
	const resign = button(t("match.resign"), press, "small");
	let armed = false;

	function press() {
		if (armed) send({ type: "resign" });
		arm(!armed);
	}

	/** @param {boolean} value */
	function arm(value) {
		armed = value;
		setText(resign, t(armed ? "match.confirm" : "match.resign"));
		if (armed) setTimeout(arm, CONFIRM_MS, false);
	}

	return resign;
}
