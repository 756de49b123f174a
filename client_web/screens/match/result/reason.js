// Why a match ended as it did, in the words of its players.

import { t, tOr } from "../../../lang/text.js";
import { nameOf } from "../../../race/wording.js";
import { isFight, load } from "../../../session/room.js";

/** @param {Room} room @param {Result} result */
export function reasonOf(room, { reason, winner, scores }) {
	const { players, seat, settings } = room;
	const cause = tOr(`reason.${reason}`);
	if (reason === "stopped") return cause;
	if (reason === "forfeit" && winner === null) return t("reason.nobody");
	if (winner === null) return `${cause} ${t("reason.draw")}`;
	const loser = 1 - winner;
	/** @param {Deed} deed @param {number} doer */
	const told = (deed, doer) =>
		t(`${doer === seat ? "you" : "they"}.${deed}`, {
			name: nameOf(players[doer]),
			target: settings.target,
		});
	if (reason === "target") return told("target", winner);
	if (reason === "resign" || reason === "forfeit") return told(reason, loser);
	if (reason === "knockout") return `${cause} ${told(downfall(room, loser), loser)}`;
	if (load(room, 0) !== load(room, 1))
		return `${cause} ${told(/** @type {Deed} */ (`lighter.${settings.mode}`), winner)}`;
	if (scores[0] === scores[1]) return `${cause} ${told("tie", winner)}`;
	if (isFight(settings)) return `${cause} ${t("reason.level")}`;
	return reason === "over" && !players[winner]?.over ? told("stuck", loser) : cause;
}

/** How a seat was knocked out. @param {Room} room @param {number} seat @returns {Downfall} */
function downfall({ players, settings, incoming }, seat) {
	if (settings.garbage) return (incoming?.[seat] ?? 0) >= settings.height ? "flooded" : "topped";
	const { over, moves } = /** @type {Player} */ (players[seat]);
	// A board is also over once its moves are used, which knocks nobody out.
	return over && moves < settings.moves ? "walled" : "buried";
}
