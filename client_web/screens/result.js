// How a match ended, and what to do next.

import { button, el, headline, link } from "../dom.js";
import { seatOrder } from "../state.js";
import { formatNumber, t, tOr } from "../text.js";
import { gemRow } from "./banner.js";
import { addressOf, shareRow } from "./share.js";

/** @param {Room} room @param {Result} result */
export function verdict({ seat, players }, { winner }) {
	if (winner === null) return t("result.draw");
	return t(winner === seat ? "result.won" : "result.winner", { name: players[winner]?.name ?? "" });
}

/** @param {Room} room @param {Result} result @param {Visit} visit */
export function resultCard(room, result, { send, lan }) {
	const { rematch, seat, room: code } = room;
	const names = room.players.map((player) => player?.name ?? "");
	const scores = result.scores.map(formatNumber);
	const totals = seatOrder(room).map((shown) =>
		el(
			"div",
			shown === result.winner ? "seat winner" : "seat",
			el("bdi", "name", names[shown]),
			el("strong", "score", scores[shown]),
		),
	);
	const outcome = el(
		"div",
		"part",
		gemRow("35*41"),
		headline(verdict(room, result)),
		el("p", "muted", tOr(`reason.${result.reason}`, "")),
		el("div", "row", ...totals),
		room.seed_chosen && el("p", "muted", t("seed.chosen")),
	);

	const offered = rematch && rematch.seat !== seat;
	const again = t(offered ? "result.accept" : "result.rematch");
	const replay = `#replay=${code}`;
	const boast = `${t("lobby.versus", { first: names[0], second: names[1] })} ${scores.join(" : ")}`;
	const download = link(t("result.replay"), `api/replays/${code}`, "small");
	download.download = `gemrace-${code}.jsonl`;
	const next = el(
		"div",
		"part",
		offered && el("p", { role: "status" }, t("result.offered", { name: names[rematch.seat] })),
		seat !== null && button(again, () => send({ type: "rematch" }), "primary"),
		shareRow(addressOf(replay, lan), t("result.link"), boast),
		el("div", "row", link(t("result.watch"), replay, "small"), download),
		link(t("back"), "#", "small"),
	);
	return el("section", "card result", outcome, next);
}
