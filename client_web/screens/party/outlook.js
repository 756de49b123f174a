// What a player is told between matches: how the last one went, and what comes next.

import { t } from "../../lang/text.js";
import { localName } from "../../ui/player/names.js";

/** So many wins in a row make an arena's next one count double. */
const STREAK = 2;

/** @param {Server.Event} event @param {Server.Standing} you @returns {Outlook} */
export function outlookOf(event, you) {
	const { stage, next_at: until } = event;
	if (stage === "ended") return { title: farewell(event, you), line: "" };
	if (you.status === "playing") return { title: t("ticket.called"), line: "" };
	if (stage === "closing") return { title: t("ticket.closing"), line: t("ticket.within"), until };
	if (you.status === "resting") return { title: t("ticket.resting"), line: t("ticket.kept") };
	if (stage === "lobby") {
		return { title: t("ticket.in"), line: t(until ? "ticket.starts" : "ticket.soon"), until };
	}
	if (stage === "arena") {
		const title = t(event.paused ? "ticket.paused" : "ticket.seeking");
		return { title, line: t("ticket.left"), until };
	}
	return roundsOutlook(event);
}

/** @param {Server.Event} event @returns {Outlook} */
function roundsOutlook({ stage, round, rounds, paused, final, next_at: until }) {
	if (stage !== "break") {
		const title = stage === "final" ? t("ticket.final.on") : t("ticket.round.on", { round });
		return { title, line: t("ticket.within"), until };
	}
	if (paused) return { title: t("ticket.paused"), line: t("ticket.stay") };
	if (round >= (rounds ?? 0) && !final) return { title: t("ticket.counting"), line: "" };
	const title =
		round < (rounds ?? 0)
			? t("ticket.round.next", { round: round + 1, rounds: rounds ?? 0 })
			: t("ticket.final.next");
	return { title, line: t(until ? "ticket.starts" : "ticket.stay"), until };
}

/** @param {Server.Event} event @param {Server.Standing} you */
function farewell({ last }, { place }) {
	if (last && place === 1) return t("ticket.champion");
	return t(last && place <= 3 ? "ticket.medal" : "ticket.thanks");
}

/** The last match in a sentence, and its mood. @param {Server.Match} match @param {string} player
 * @returns {[words: string, mood: string]} */
export function lastResult({ players, names, winner, reason }, player) {
	const seat = players.indexOf(player);
	const name = localName(names[1 - seat]) || t("ticket.somebody");
	if (reason === "forfeit") {
		return winner === seat
			? [t("ticket.walkover", { name }), "gain"]
			: [t("ticket.missed", { name }), ""];
	}
	if (winner === null) {
		return [t(reason && reason !== "stopped" ? "ticket.drew" : "ticket.void", { name }), ""];
	}
	return winner === seat ? [t("ticket.won", { name }), "gain"] : [t("ticket.lost", { name }), ""];
}

/** A word on a streak, or on rounds that went by without the player.
 * @param {Server.Event} event @param {Server.Standing} you */
export function remark({ format, stage, round, rounds, last }, { status, streak }) {
	if (stage === "arena" && streak) {
		return t(streak < STREAK ? "ticket.streak" : "ticket.streak.double", { streak });
	}
	const more = format === "rounds" && round < (rounds ?? 0) && ["round", "break"].includes(stage);
	if (!more || status !== "free") return "";
	const count = round - (last?.round ?? 0);
	if (count) return last ? t("ticket.skipped", { count }) : t("ticket.late");
	return "";
}
