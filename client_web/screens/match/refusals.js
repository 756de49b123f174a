// What a player is told when the server says no.

import { explain, t, tOr } from "../../lang/text.js";
import { el, headline, link } from "../../ui/dom.js";

/** Refusals of these are part of play, and the board or the next `room` says enough. */
const ROUTINE = ["move", "hint", "ready", "ping"];

/** @param {Refusal} refusal */
export const isNews = ({ code, re }) =>
	code === "unavailable" || code === "unreadable" || !ROUTINE.includes(re ?? "");

/** @param {TurnedAway} turnedAway */
export function turnedAwayCard(turnedAway) {
	const [reason, watchable] = describe(turnedAway);
	const watch = watchable && link(t("watch"), `#watch=${watchable}`, "primary");
	return el("section", "card", headline(reason), watch, link(t("back"), "#"));
}

/** @param {TurnedAway} turnedAway @returns {[reason: string, watchable?: string | false]} */
function describe(turnedAway) {
	if (turnedAway.cause === "deleted") return [t("match.deleted")];
	if (turnedAway.cause === "unseated") return [t("match.left"), turnedAway.room];
	const { refusal, entrance } = turnedAway;
	const { code } = refusal;
	const ghost = "ghost" in entrance && entrance.ghost;
	if (ghost) return [tOr(`ghost.${code}`, explain(refusal)), code === "wrong_phase" && ghost.room];
	return [explain(refusal), code === "room_full" && "room" in entrance && entrance.room];
}
