// The two players side by side, as the cards before and after a race show them.

import { t } from "../../lang/text.js";
import { seatOrder } from "../../session/room.js";
import { button, el } from "../../ui/dom.js";

/** @param {Room} room @param {(seat: number) => HTMLElement} corner */
export function faceoff(room, corner) {
	const [near, far] = seatOrder(room).map(corner);
	const sign = el("div", { className: "against", ariaHidden: "true" }, t("match.versus"));
	return el("div", "faceoff", near, far && sign, far);
}

/** The way on for a player who has nobody to face. @param {Session} session @param {string} [mode] */
export const findButton = (session, mode, look = "primary") =>
	button(t("next.find"), () => session.enter({ type: "queue", mode }), look);
