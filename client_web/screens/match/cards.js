// Shows the card that suits a room's phase: waiting on the stage, or the result above the race.

import { el, fill, present } from "../../ui/dom.js";
import { resultCard } from "./result.js";
import { waitingCard } from "./waiting.js";

/** @param {App} app @param {HTMLElement} stage */
export function createCards(app, stage) {
	const overlay = el("div", "overlay");
	let shownAway = "";

	return {
		overlay,

		/** @type {RoomPart["update"]} */
		update(room, message, { away }) {
			// Rebuilding a card that has not changed would lose a press on it.
			const changed = message.type === "profile" || ("v" in message && message.type !== "moved");
			if (!changed && String(away) === shownAway) return;
			shownAway = String(away);
			if (room.result) present(overlay, resultCard(room, room.result, app.session));
			else fill(overlay);
			if (room.phase === "waiting") present(stage, waitingCard(room, app));
		},

		/** @param {HTMLElement} card */
		showOnly(card) {
			present(stage, card);
			fill(overlay);
		},
	};
}
