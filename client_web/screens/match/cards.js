// Shows the card that suits a room's phase: waiting on the stage, or the result above the race.

import { el, fill, present, setText } from "../../ui/dom.js";
import { createResult } from "./result/card.js";
import { createHighlights } from "./result/highlights.js";
import { createSoloResult } from "./solo/result.js";
import { crowdText } from "./stakes.js";
import { waitingCard } from "./waiting/card.js";
import { statusOf } from "./waiting/seats.js";

/** @param {App} app @param {HTMLElement} stage */
export function createCards(app, stage) {
	const overlay = el("div", "overlay");
	const crowd = el("p", "crowd");
	const highlights = createHighlights(app.signal);
	/** What the card on show was built from. Rebuilding one for nothing would lose a press on it. */
	let shown = "";
	/** @type {ReturnType<typeof createResult> | null} */
	let result = null;

	/** @param {Room} room @param {State} state */
	function contents({ room: code, phase, seat, players }, state) {
		const seats = players.map((player, number) => [player?.player, statusOf(state, number)]);
		return JSON.stringify([code, phase, seat, phase === "waiting" && seats]);
	}

	return {
		overlay,

		/** @type {RoomPart["update"]} */
		update(room, message, state) {
			highlights.update(room, message);
			setText(crowd, crowdText(state));
			const before = shown;
			shown = contents(room, state);
			if (shown === before) return result?.update(state);
			const alone = room.solo || (room.daily && room.seat !== null);
			const create = alone ? createSoloResult : createResult;
			result = room.result && create(room, room.result, app.session, highlights.element);
			result?.update(state);
			if (result) present(overlay, result.element);
			else fill(overlay);
			if (room.phase === "waiting") present(stage, waitingCard(room, app, crowd));
		},

		/** @param {HTMLElement} card */
		showOnly(card) {
			if (card.textContent === shown) return;
			shown = card.textContent ?? "";
			present(stage, card);
			fill(overlay);
		},
	};
}
