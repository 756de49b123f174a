// The ratings screen: the leaderboard, the player's own record, and their way to another device.

import { explain, t } from "../../lang/text.js";
import { el, fill, link } from "../../ui/dom.js";
import { menuButton } from "../../ui/menu.js";
import { createNotice } from "../../ui/notice.js";
import { createLeaderboard } from "./leaderboard.js";
import { ownRatings, recentMatches } from "./record.js";
import { createTransfer } from "./transfer.js";

/** @param {App} app */
export function mount(app) {
	const { identity, session, enter } = app;
	const code = app.address.get("player");
	// A player's code is a secret, so it must not stay in the address or in the history.
	if (code !== null) history.replaceState(null, "", "#ratings");
	const leaderboard = createLeaderboard(enter);
	const transfer = createTransfer(identity.profile, adopt);
	const name = el("h2", "name", identity.profile.name);
	const record = el("div", "part");

	/** @param {Server.Welcome} welcome */
	function greet(welcome) {
		fill(name, el("bdi", {}, welcome.name));
		leaderboard.mark(welcome.player);
		transfer.welcome(welcome);
		session.send({ type: "profile" });
	}

	session.subscribe((_, message) => {
		if (message.type === "welcome") greet(message);
		else if (message.type === "profile") {
			const heading = el("h3", {}, t("recent.title"));
			fill(record, ownRatings(message.ratings), heading, recentMatches(message.recent));
		} else if (message.type === "error" && message.re === "profile") {
			fill(record, el("p", "warning", explain(message)));
		}
	}, app.signal);
	if (session.state.welcome) greet(session.state.welcome);

	/** @param {Carried} player */
	function adopt(player) {
		// A `welcome` still on its way would put the old token back.
		session.close();
		identity.adopt(player);
		location.reload();
	}

	const own = el("section", "card own", name, record);
	const cards = el("div", "columns", leaderboard.element, own, transfer.element);
	const bar = el("div", "bar", link(t("back"), "#", "small"), menuButton());
	const element = el(
		"main",
		"sheet standings",
		bar,
		el("h1", "logo", t("lobby.ratings")),
		cards,
		createNotice(app).element,
	);
	// Showing a screen clears the page, so the question has to come after that.
	if (code !== null) queueMicrotask(() => transfer.offer(code));
	return element;
}
