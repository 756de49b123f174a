// What a player is told on the way into a room, and when the server says no.

import { explain, t, tOr } from "../../lang/text.js";
import { gemRow } from "../../ui/art/banner.js";
import { button, el, headline, link } from "../../ui/dom.js";
import { linkTrouble } from "../../ui/notice.js";
import { findButton } from "./faceoff.js";

/** Refusals of these are part of play, and the board says enough. */
const ROUTINE = ["move", "steer", "emote", "hint", "ping", "online", "progress"];
/** Refusals that may not be given a second time. */
const PASSING = ["rate_limited", "server_full"];

/** What to say of a refusal within a room, if anything. @param {Refusal} refusal @param {Room} room */
export function newsOf(refusal, room) {
	const { code, re } = refusal;
	if (code === "unavailable" || code === "unreadable") return explain(refusal);
	if (code !== "wrong_phase") return ROUTINE.includes(re ?? "") ? "" : explain(refusal);
	// Any other request that comes at the wrong time has crossed with news that is on show by now.
	const possible = re === "rematch" || (re === "ready" && room.phase === "waiting");
	return possible && room.rated && room.players.every(Boolean) ? t("match.elsewhere") : "";
}

/** For a player who is not in the room yet, or not any more. @param {Session} session */
export function doorCard(session) {
	const { state } = session;
	const { turnedAway, entrance, hitch } = state;
	if (turnedAway) {
		const [reason, ...rest] = describe(turnedAway, session);
		return el("section", "card door", headline(reason), ...rest, link(t("back"), "#", "quiet"));
	}
	const stuck = !linkTrouble(state) && hitch && entrance;
	return el(
		"section",
		"card door entering",
		gemRow("12345"),
		headline(stuck ? explain(hitch) : linkTrouble(state) || t("connecting")),
		stuck && retryButton(session, entrance),
	);
}

/** @param {TurnedAway} turnedAway @param {Session} session @returns {[reason: string, ...Child[]]} */
function describe(turnedAway, session) {
	const watch = (/** @type {string} */ code) => link(t("watch"), `#watch=${code}`, "primary");
	if (turnedAway.cause === "deleted") return [t("match.deleted")];
	if (turnedAway.cause === "unseated") return [t("match.left"), watch(turnedAway.room)];
	if (turnedAway.cause === "unqueued") {
		const why = el("p", "muted", t("waiting.missed"));
		return [t("waiting.lost"), why, findButton(session, turnedAway.mode)];
	}
	const { refusal, entrance } = turnedAway;
	const { code } = refusal;
	if (PASSING.includes(code)) return [explain(refusal), retryButton(session, entrance)];
	const ghost = "ghost" in entrance && entrance.ghost;
	if (ghost && refusal.cause === "ghost_cannot_fight") {
		const replay = link(t("result.watch"), `#replay=${ghost.room}`, "primary");
		return [t("ghost.cannot"), el("p", "muted", t("ghost.cannot.why")), replay];
	}
	if (ghost) {
		return [tOr(`ghost.${code}`, explain(refusal)), code === "wrong_phase" && watch(ghost.room)];
	}
	if (code !== "room_full" || entrance.type !== "join") return [explain(refusal)];
	return [explain(refusal), watch(entrance.room), findButton(session, undefined, "")];
}

/** @param {Session} session @param {Entrance} entrance */
const retryButton = (session, entrance) =>
	button(t("load.retry"), () => session.enter(entrance), "primary");
