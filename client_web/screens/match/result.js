// How a match ended, and what to do next.

import { formatNumber, t, tOr } from "../../lang/text.js";
import { nameOf, seedNote, seriesScore, verdict } from "../../race/wording.js";
import { dailyRecord } from "../../session/daily.js";
import { hasGhost, seatOrder } from "../../session/room.js";
import { gemRow } from "../../ui/art/banner.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, headline, link } from "../../ui/dom.js";
import { dailyFigures } from "../../ui/player/figures.js";
import { nameplate, ratingChange } from "../../ui/player/nameplate.js";
import { addressOf, ghostHash, shareRow } from "../../ui/share.js";

/** @param {Room} room @param {Result} result @param {Session} session */
export const resultCard = (room, result, session) =>
	el("section", "card result", outcome(room, result, session), nextSteps(room, result, session));

/** @param {Room} room @param {Result} result @param {Session} session */
function outcome(room, result, { state, now }) {
	const { daily, seat } = room;
	const record = daily && seat !== null && dailyRecord(now());
	const best = record && record.best > 0 && record.best === result.scores[seat];
	const facts = [
		tOr(`reason.${result.reason}`),
		daily ? best && t("daily.record") : seriesScore(room),
	];
	const { rating, change } = state.profile?.recent.find((match) => match.room === room.room) ?? {};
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

/** @param {Room} room @param {Result} result @param {Session} session */
function nextSteps(room, result, { send, state }) {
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
		button(
			t("ghost.challenge"),
			() => share(room, result, state.welcome?.lan),
			seat === null ? "primary" : "",
		),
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
