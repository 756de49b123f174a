// Why a match ended as it did, in the words of its players.

import { t, tOr } from "../../../lang/text.js";
import { nameOf } from "../../../race/wording.js";

/** @param {Room} room @param {Result} result */
export function reasonOf({ players, seat, settings }, { reason, winner, scores }) {
	const cause = tOr(`reason.${reason}`);
	if (winner === null) return `${cause} ${t("reason.draw")}`;
	/** @param {"target" | "resign" | "stuck" | "tie"} deed @param {number} doer */
	const told = (deed, doer) =>
		t(`${doer === seat ? "you" : "they"}.${deed}`, {
			name: nameOf(players[doer]),
			target: settings.target,
		});
	if (reason === "target") return told("target", winner);
	if (reason === "resign") return told("resign", 1 - winner);
	if (scores[0] === scores[1]) return `${cause} ${told("tie", winner)}`;
	return reason === "over" && !players[winner]?.over ? told("stuck", 1 - winner) : cause;
}
