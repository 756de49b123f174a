// Choosing in two steps, each with an address of its own: what to play, and then with whom.

import { t } from "../../lang/text.js";
import { topBar } from "../../ui/bar.js";
import { button, el, fill, link } from "../../ui/dom.js";
import { loadPresets } from "../../ui/presets.js";
import { gameList } from "./games.js";
import { opponents } from "./opponents.js";

/** @param {App} app */
export function mount(app) {
	const name = app.address.get("play");
	const stage = el("div", "part");
	const bar = name ? topBar(t("play.whom"), "#play", t("play.back")) : topBar(t("play.what"));

	loadPresets(app.loader).then((presets) => {
		if (app.signal.aborted) return;
		if (!Object.keys(presets).length) {
			const retry = button(t("load.retry"), app.route, "primary");
			fill(stage, el("p", { role: "alert" }, t("load.failed")), retry);
		} else if (!name) fill(stage, ...gameList(presets));
		else if (Object.hasOwn(presets, name)) fill(stage, opponents(app, name, presets[name]));
		else location.replace("#play");
	});
	return el("main", "sheet play-sheet", bar, el("div", "play-steps", wayBack(app), stage));
}

/** Back in mid-match leads here before it leads home. @param {App} app */
function wayBack({ session, signal }) {
	const { room } = session.state;
	if (!room) return null;
	const element = link(t("play.resume"), `#join=${room.room}`, "primary");
	session.subscribe((state) => state.room || element.remove(), signal);
	return element;
}
