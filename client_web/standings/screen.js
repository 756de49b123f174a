// The ratings screen: the leaderboard, the player's own record, and their way to another device.

import { el, fill, link } from "../dom.js";
import { loadStyles } from "../editor/styles.js";
import { switches } from "../screens/switches.js";
import { connect } from "../socket.js";
import { loadExtraWords, t, tOr } from "../text.js";
import { createLeaderboard } from "./leaderboard.js";
import { ownRatings, recentMatches } from "./record.js";
import { createTransfer } from "./transfer.js";

await Promise.all([loadExtraWords(), loadStyles("standings/standings.css")]);

/** @param {App} app @param {string | null} code the player that a link brought @returns {Mounted} */
export function mountStandings({ identity, enter }, code) {
	const notice = el("p", { className: "notice", role: "status" }, t("connecting"));
	const socket = connect(identity, receive, () => fill(notice, t("reconnecting")));
	const leaderboard = createLeaderboard(enter);
	const transfer = createTransfer(identity.profile, adopt);
	const name = el("h2", "name", identity.profile.name);
	const record = el("div", "part");

	/** @param {ServerMessage} message */
	function receive(message) {
		if (message.type === "welcome") {
			fill(notice);
			fill(name, el("bdi", {}, message.name));
			leaderboard.mark(message.player);
			transfer.welcome(message);
			socket.send({ type: "profile" });
		} else if (message.type === "profile") {
			const heading = el("h3", {}, t("recent.title"));
			fill(record, ownRatings(message.ratings), heading, recentMatches(message.recent));
		} else if (message.type === "error" && message.re === "profile") {
			fill(record, el("p", "warning", tOr(`error.${message.code}`, message.message)));
		}
	}

	/** @param {Carried} player */
	function adopt(player) {
		// A `welcome` still on its way would put the old token back.
		socket.close();
		identity.adopt(player);
		location.reload();
	}

	const own = el("section", "card own", name, record);
	const cards = el("div", "columns", leaderboard.element, own, transfer.element);
	const bar = el("div", "bar", link(t("back"), "#", "small"), switches());
	const element = el(
		"main",
		"sheet standings",
		bar,
		el("h1", "logo", t("lobby.ratings")),
		cards,
		notice,
	);
	// Showing a screen clears the page, so the question has to come after that.
	if (code !== null) queueMicrotask(() => transfer.offer(code));
	return { element, unmount: socket.close };
}
