// The ratings screen: the player's card, the leaderboard, their matches and their way to another device.

import { explain, t } from "../../lang/text.js";
import { topBar } from "../../ui/bar.js";
import { el, fill } from "../../ui/dom.js";
import { createNotice } from "../../ui/notice.js";
import { playerCard } from "./card.js";
import { createLeaderboard } from "./leaderboard.js";
import { recentMatches } from "./record.js";
import { createTransfer } from "./transfer.js";

/** @param {App} app */
export function mount(app) {
	const { session, enter } = app;
	const code = app.address.get("player");
	// A player's code is a secret, so it must not stay in the address or in the history.
	if (code !== null) history.replaceState(null, "", "#ratings");
	const leaderboard = createLeaderboard(enter);
	const transfer = createTransfer(app);
	const own = el("section", "own-card");
	const matches = el("div");

	/** @param {Server.Welcome} welcome */
	function greet(welcome) {
		fill(own, playerCard({ ...welcome, record: session.state.profile }));
		leaderboard.mark(welcome.player);
		transfer.welcome(welcome);
		session.send({ type: "profile" });
	}

	session.subscribe(({ welcome }, message) => {
		if (message.type === "welcome") greet(message);
		else if (message.type === "profile" && welcome) {
			fill(own, playerCard({ ...welcome, record: message }));
			fill(matches, recentMatches(message.recent));
		} else if (message.type === "error" && message.re === "profile") {
			fill(matches, el("p", "warning", explain(message)));
		}
	}, app.signal);
	if (session.state.welcome) greet(session.state.welcome);

	const recent = el("section", "card", el("h2", {}, t("recent.title")), matches);
	const cards = el("div", "standings-cards", own, leaderboard.element, recent, transfer.element);
	// Showing a screen clears the page, so the question has to come after that.
	if (code !== null) queueMicrotask(() => transfer.offer(code));
	return el(
		"main",
		"sheet standings",
		topBar(t("lobby.ratings")),
		cards,
		createNotice(app).element,
	);
}
