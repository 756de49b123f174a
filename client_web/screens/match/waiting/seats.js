// The two seats of a room that has not started, and how things stand with whoever is in them.

import { t } from "../../../lang/text.js";
import { isSearching } from "../../../session/room.js";
import { button, el } from "../../../ui/dom.js";
import { nameplate } from "../../../ui/player/nameplate.js";
import { localName } from "../../../ui/player/names.js";
import { faceoff } from "../faceoff.js";

/** @param {State} state @param {number} seat @returns {SeatStatus} */
export function statusOf({ room, away, whereabouts }, seat) {
	const player = room?.players[seat];
	if (!player) return room?.previous ? "gone" : "free";
	const readiness = player.ready ? "ready" : "unready";
	if (seat === room.seat || player.bot) return readiness;
	// A stranger may be on the way back from a warm-up, and the queue soon drops one who is not.
	if (!room.previous) return away[seat] && !room.quick && !room.event ? "away" : readiness;
	const where = whereabouts?.[seat] ?? "deciding";
	return where === "waiting" || (where === "deciding" && player.ready) ? readiness : where;
}

/** @param {Room} room @param {Session} session */
export const seats = (room, session) => faceoff(room, (seat) => corner(room, seat, session));

/** @param {Room} room @param {number} seat @param {Session} session */
function corner(room, seat, { state, act }) {
	const player = room.players[seat];
	const status = statusOf(state, seat);
	const words = t(`seat.${status}`);
	if (!player) {
		const seeking = isSearching(room);
		const blank = el("div", { className: "blank", ariaHidden: "true" }, room.previous ? "" : "?");
		return el("div", `seat vacant ${seeking ? "sought" : ""}`, blank, !seeking && words);
	}
	const mine = seat === room.seat;
	const hosting = room.creator === state.welcome?.player && !room.previous;
	const kick = () => act({ type: "kick", seat, player: player.player });
	const whose = el("span", "unseen", `: ${localName(player.name)}`);
	return el(
		"div",
		"seat",
		nameplate(player, mine),
		(status === "away" || room.players.every(Boolean)) && el("span", `status ${status}`, words),
		hosting &&
			!player.bot &&
			player.player !== room.creator &&
			button([t("waiting.kick"), whose], kick, "quiet small"),
	);
}
