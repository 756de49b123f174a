// Shows each seat's latest emote for a while, on its nameplate, where it can cover no board.

import { t } from "../../../lang/text.js";
import { seatOrder } from "../../../session/room.js";
import { el } from "../../../ui/dom.js";
import { picture } from "./pictures.js";

const SHOWN_MS = 2800;

/** @param {HTMLElement} top the strip above the room */
export function createBubbles(top) {
	/** By seat. @type {Map<number, HTMLElement>} */
	const bubbles = new Map();

	/** @param {number} seat */
	function remove(seat) {
		bubbles.get(seat)?.remove();
		bubbles.delete(seat);
	}

	return {
		/** @param {Server.Emote} message */
		add({ seat, emote }) {
			const words = el("span", {}, t(`emote.${emote}`));
			const bubble = el("div", { className: "bubble", ariaHidden: "true" }, picture(emote), words);
			remove(seat);
			bubbles.set(seat, bubble);
			setTimeout(() => bubbles.get(seat) === bubble && remove(seat), SHOWN_MS);
		},

		/** Cards come and go, and a bubble goes to wherever its player is shown now. @param {Room} room */
		place(room) {
			const screen = top.parentElement;
			for (const [seat, bubble] of bubbles) {
				const onCard = screen?.querySelectorAll(".faceoff .seat")[seatOrder(room).indexOf(seat)];
				const host = onCard ?? screen?.querySelector(`.side[data-seat="${seat}"] .standing`);
				if (host !== bubble.parentElement) host?.append(bubble);
			}
		},

		/** @param {number | null} [kept] a seat whose bubble stays */
		clear(kept) {
			for (const seat of bubbles.keys()) if (seat !== kept) remove(seat);
		},
	};
}
