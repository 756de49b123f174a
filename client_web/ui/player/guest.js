// A second player in one browser: the offer to become one, and the mark on such a tab.

import { t } from "../../lang/text.js";
import { isRacing } from "../../session/state.js";
import { callRoll, onTabsChange, waitsTwice } from "../../session/tabs.js";
import { openDialog } from "../dialog.js";
import { button, el, fill } from "../dom.js";
import { avatar } from "./avatar.js";

/** Asks whoever enters a room or a queue in which they already wait in another tab.
 * @param {Identity} identity @param {Session} session */
export function offerSecondPlayer(identity, session) {
	const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
		performance.getEntriesByType("navigation")
	);
	/** A reload only returns to the room that its address names. */
	let reloadedAt = visit?.type === "reload" ? location.href : "";
	let arriving = false;

	session.subscribe(async (_, message) => {
		if (message.type === "enter") {
			const { entrance } = message;
			const returning = entrance.type === "join" && reloadedAt.includes(entrance.room);
			arriving = !returning && (entrance.type === "join" || entrance.type === "queue");
			reloadedAt = "";
		} else if (message.type === "room" && arriving) {
			arriving = false;
			if (!message.players.includes(null)) return;
			await Promise.all([callRoll(), screenShown()]);
			if (waitsTwice()) ask(identity, session);
		}
	});
}

/** The router keeps the page inert while a screen loads, and then clears it, dialogs included.
 * @returns {Promise<void>} */
function screenShown() {
	return new Promise((resolve) => {
		const observer = new MutationObserver(check);
		function check() {
			if (document.body.inert) return;
			observer.disconnect();
			resolve();
		}
		observer.observe(document.body, { attributeFilter: ["inert"] });
		check();
	});
}

/** @param {Identity} identity @param {Session} session */
function ask(identity, session) {
	const open = new AbortController();
	const self = session.state.welcome?.player ?? "";

	function accept() {
		open.abort();
		session.close();
		// Joining by the code makes sure that the two meet, and leaves their match unrated.
		identity.becomeGuest(`#join=${session.state.room?.room}`);
	}

	const dialog = openDialog(
		t("second.title"),
		el("div", { className: "mirror night", ariaHidden: "true" }, avatar(self), "=", avatar(self)),
		el("p", {}, t("second.about")),
		button(t("second.accept"), accept, "primary"),
		button(t("second.decline"), () => dialog.close()),
	);
	dialog.addEventListener("close", () => open.abort());
	const closeIfMoot = () => waitsTwice() || dialog.close();
	session.subscribe(closeIfMoot, open.signal);
	onTabsChange(closeIfMoot, open.signal);
}

/** Puts a strip beside every screen. @param {Identity} identity @param {Session} session */
export function markGuest(identity, session) {
	function goBack() {
		session.close();
		identity.becomeUsual("#");
	}

	function confirm() {
		openDialog(
			t("guest.title"),
			el("p", {}, t("guest.about")),
			isRacing(session.state) && el("p", "warning", t("guest.racing")),
			button(t("guest.end"), goBack, "primary"),
		);
	}

	const face = el("span");
	const label = el("strong", {}, t("guest.title"));
	const strip = el("aside", "guest-mark", face, label, button(t("guest.switch"), confirm, "small"));
	strip.ariaLabel = t("guest.title");
	session.subscribe(
		(_, message) => message.type === "welcome" && fill(face, avatar(message.player)),
	);
	const keep = () => strip.isConnected || document.body.prepend(strip);
	new MutationObserver(keep).observe(document.body, { childList: true });
	keep();
}
