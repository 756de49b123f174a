// How a match ended, and what to do next.

import { dailyRecord } from "../daily.js";
import { button, el, headline, link } from "../dom.js";
import { hasGhost, seatOrder } from "../state.js";
import { formatChange, formatNumber, t, tOr } from "../text.js";
import { gemRow } from "./banner.js";
import { dailyFigures } from "./daily.js";
import { openDialog } from "./dialog.js";
import { nameOf, nameplate, seedNote, seriesScore } from "./race.js";
import { addressOf, ghostHash, shareRow } from "./share.js";

/** @param {Room} room @param {Result} result */
export function verdict({ seat, players }, { winner }) {
	if (winner === null) return t("result.draw");
	return t(winner === seat ? "result.won" : "result.winner", { name: nameOf(players[winner]) });
}

/** @param {number} change */
export const ratingChange = (change) =>
	el("strong", change < 0 ? "loss" : "gain", formatChange(change));

/** @param {Room} room @param {Result} result @param {Visit} visit */
export const resultCard = (room, result, visit) =>
	el("section", "card result", outcome(room, result, visit), nextSteps(room, result, visit));

/** @param {Room} room @param {Result} result @param {Visit} visit */
function outcome(room, result, { recent, now }) {
	const { daily, seat } = room;
	const record = daily && seat !== null && dailyRecord(now());
	const best = record && record.best > 0 && record.best === result.scores[seat];
	const facts = [
		tOr(`reason.${result.reason}`),
		daily ? best && t("daily.record") : seriesScore(room),
	];
	const { rating, change } = recent.find((match) => match.room === room.room) ?? {};
	return el(
		"div",
		"part",
		gemRow("35*41"),
		headline(verdict(room, result)),
		el("p", "muted", facts.filter(Boolean).join(" · ")),
		el("div", "row", ...seatOrder(room).map((shown) => total(room, result, shown))),
		typeof rating === "number" &&
			el("p", "rating", t("result.rating", { rating }), " ", ratingChange(change ?? 0)),
		record && dailyFigures(record),
		room.seed_chosen && el("small", "muted", seedNote(room)),
	);
}

/** @param {Room} room @param {Result} result @param {number} seat */
function total(room, { winner, scores }, seat) {
	const player = /** @type {Player} */ (room.players[seat]);
	const race = link(t("ghost.race"), ghostHash(room.room, seat), "small");
	race.ariaLabel = `${t("ghost.race")}: ${player.name}`;
	const score = el("strong", "score", formatNumber(scores[seat]));
	const plate = nameplate(player, seat === room.seat);
	return el("div", seat === winner ? "seat winner" : "seat", plate, score, race);
}

/** @param {Room} room @param {Result} result @param {Visit} visit */
function nextSteps(room, result, { send, lan }) {
	const { rematch, seat, daily, players, room: code } = room;
	const offered = rematch && rematch.seat !== seat;
	/** @type {TextKey} */
	let again = daily || hasGhost(room) ? "result.again" : "result.rematch";
	if (offered) again = "result.accept";
	// A rematch of the daily board would be dealt other gems.
	const playAgain = () => send(daily ? { type: "create", daily: true } : { type: "rematch" });
	const download = link(t("result.replay"), `api/replays/${code}`, "small");
	download.download = `gemrace-${code}.jsonl`;
	return el(
		"div",
		"part",
		offered &&
			el("p", { role: "status" }, t("result.offered", { name: nameOf(players[rematch.seat]) })),
		seat !== null && button(t(again), playAgain, "primary"),
		button(t("ghost.challenge"), () => share(room, result, lan), seat === null ? "primary" : ""),
		el(
			"div",
			"ways",
			link(t("result.watch"), `#replay=${code}`, "small"),
			link(t("analysis.title"), `#replay=${code}&analyse`, "small"),
			download,
			link(t("back"), "#", "small"),
		),
	);
}

/** Offers the viewer's own run, or else the winner's.
 * @param {Room} room @param {Result} result @param {string} [lan] */
function share({ room: code, seat, players, daily }, { winner, scores }, lan) {
	const runner = seat ?? winner ?? 0;
	const [first, second] = players.map(nameOf);
	const run = { name: players[runner]?.name ?? "", score: scores[runner] };
	const dare = `${daily ? `${t("daily.title")} ${daily}. ` : ""}${t("ghost.dare", run)}`;
	const boast = `${t("lobby.versus", { first, second })} ${scores.map(formatNumber).join(" : ")}`;
	openDialog(
		t("ghost.challenge"),
		el("p", {}, dare),
		el("small", "muted", t("ghost.link")),
		shareRow(addressOf(ghostHash(code, runner), lan), t("ghost.link"), dare),
		el("small", "muted", t("result.link")),
		shareRow(addressOf(`#replay=${code}`, lan), t("result.link"), boast),
	);
}
