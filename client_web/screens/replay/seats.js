// A button for each player, to choose them.

import { button, el, setText } from "../../ui/dom.js";
import { nameplate } from "../../ui/player/nameplate.js";

/** @param {Room} room @param {(seat: number) => void} pick */
export function createSeats(room, pick) {
	const players = room.players.filter((player) => player !== null);
	const figures = players.map(() => el("small"));
	const buttons = players.map((player, seat) =>
		button([nameplate(player, false), figures[seat]], () => pick(seat), `runner runner-${seat}`),
	);
	return {
		element: el("div", "row runners", ...buttons),
		/** @param {number} picked @param {string[]} notes one under each name */
		update(picked, notes) {
			for (const [seat, each] of buttons.entries()) {
				each.ariaPressed = String(seat === picked);
				setText(figures[seat], notes[seat]);
			}
		},
	};
}
