// The parts of home that fill in after it shows: the daily board, the presets and the live rooms.

import { t, tOr } from "../../lang/text.js";
import { dailyRecord } from "../../session/daily.js";
import { button, el, fill, link, painted } from "../../ui/dom.js";
import { linkTrouble } from "../../ui/notice.js";
import { dailyFigures } from "../../ui/player/figures.js";
import { loadPresets, presetName, summary } from "../../ui/presets.js";

const REFRESH_MS = 3000;

/** @param {App} app */
export function dailyCard({ enter, session, signal }) {
	const about = el("div");
	const play = button(t("daily.title"), () => enter({ type: "create", daily: true }));

	function show() {
		const record = dailyRecord(session.state.welcome ? session.now() : Date.now());
		fill(about, record.day ? dailyFigures(record) : el("small", "muted", t("daily.about")));
	}

	session.subscribe((_, { type }) => type === "welcome" && show(), signal);
	show();
	return el("section", "card daily", play, about);
}

/** The tiles work before their pictures, which take most of the code that draws a board.
 * @param {App} app */
export function presetCard({ enter, loader }) {
	const shelf = el("div", "shelf");
	const presets = loadPresets(loader);
	const painters = painted()
		.then(() => loader.load("modes/index.js"))
		.catch(() => null);

	/** @param {[string, Chosen]} preset */
	function tile([name, settings]) {
		const element = button(presetName(name), () => enter({ type: "create", settings }), "preset");
		const frame = el("div", "picture");
		painters.then((loaded) =>
			fill(frame, loaded?.modes[settings.mode ?? "swap"].picture(settings)),
		);
		element.prepend(frame);
		element.append(el("small", "muted", tOr(`about.${name}`)));
		return element;
	}

	presets.then((loaded) => fill(shelf, ...Object.entries(loaded).map(tile)));
	const custom = link(t("lobby.custom"), "#setup");
	return el("section", "card presets", el("h2", {}, t("lobby.presets")), shelf, custom);
}

/** @param {App} app */
export function roomList({ session, signal }) {
	const element = el("ul", "rooms");
	const refresh = () => session.send({ type: "rooms" });
	let listed = "";

	/** @param {string} text */
	function say(text) {
		listed = "";
		fill(element, el("li", "muted", text));
	}

	session.subscribe((state, message) => {
		if (message.type === "welcome") refresh();
		else if (message.type === "dropped") say(linkTrouble(state));
		else if (message.type === "rooms" && !message.rooms.length) say(t("lobby.empty"));
		else if (message.type === "rooms" && JSON.stringify(message.rooms) !== listed) {
			// Rebuilding a list that has not changed would take the focus from its links.
			listed = JSON.stringify(message.rooms);
			fill(element, ...message.rooms.map(listing));
		}
	}, signal);
	const refresher = setInterval(refresh, REFRESH_MS);
	signal.addEventListener("abort", () => clearInterval(refresher));
	say(linkTrouble(session.state) || t("connecting"));
	refresh();
	return element;
}

/** @param {Server.Listing} listing */
function listing({ room, names, mode }) {
	const [first, second] = names;
	const seated = second ? t("lobby.versus", { first, second }) : t("lobby.waiting", { first });
	const title = el("div", "name", first ? seated : t("waiting.players"));
	const about = el("div", {}, title, el("small", "muted", summary({ mode })));
	return el("li", "listing", about, link(t("watch"), `#watch=${room}`, "small"));
}
