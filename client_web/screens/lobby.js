// The first screen: every way into a match, and the public rooms to watch.

import { button, el, fill, form, link } from "../dom.js";
import { modes } from "../modes/index.js";
import { prefer, preferences } from "../preferences.js";
import { connect } from "../socket.js";
import { t } from "../text.js";
import { banner } from "./banner.js";
import { dailyCard } from "./daily.js";
import { nameField } from "./name.js";
import { botButtons, modePicker, presetCard, summary } from "./presets.js";
import { helpButton, switches } from "./switches.js";

const REFRESH_MS = 3000;

/** @param {App} app @returns {Mounted} */
export function mountLobby({ identity, enter }) {
	const name = nameField(identity);
	const rooms = el("ul", "rooms", el("li", "muted", t("connecting")));
	const daily = dailyCard(enter);
	let listed = "";

	/** @param {ServerMessage} message */
	function receive(message) {
		if (message.type === "welcome") {
			name.input.placeholder = message.name;
			daily.show(message.now);
			socket.send({ type: "rooms" });
		} else if (message.type === "rooms" && JSON.stringify(message.rooms) !== listed) {
			// Rebuilding a list that has not changed would take the focus from its links.
			listed = JSON.stringify(message.rooms);
			fill(rooms, ...message.rooms.map(listing));
			if (!message.rooms.length) fill(rooms, el("li", "muted", t("lobby.empty")));
		}
	}

	const socket = connect(identity, receive, () => {
		listed = "";
		fill(rooms, el("li", "muted", t("reconnecting")));
	});
	const refresher = setInterval(() => socket.send({ type: "rooms" }), REFRESH_MS);

	const names = Object.keys(modes);
	const mode = () => names.find((each) => each === preferences.mode) ?? names[0];
	const create = (options = {}) =>
		enter({ type: "create", settings: { mode: mode() }, ...options });
	const label = t("lobby.code");
	const code = el("input", { placeholder: label, ariaLabel: label, required: true });
	code.autocapitalize = "characters";
	code.spellcheck = false;
	const join = () => enter({ type: "join", room: code.value });
	const play = el(
		"section",
		"card play",
		name.element,
		modePicker(names, mode(), (mode) => prefer({ mode })),
		button(t("lobby.quick"), () => enter({ type: "queue", mode: mode() }), "primary"),
		button(t("lobby.invite"), () => create()),
		botButtons((opponent) => create({ opponent })),
		form("row", join, code, el("button", "button", t("lobby.join"))),
	);
	const host = button(t("lobby.host"), () => create({ watch: true }), "small");
	const live = el("section", "card live", el("h2", {}, t("lobby.live")), rooms, host);
	const ratings = link(t("lobby.ratings"), "#ratings", "small");
	const bar = el("div", "bar", helpButton(), ratings, switches());
	const cards = el("div", "cards", daily.element, play, presetCard(enter), live);

	return {
		element: el("main", "lobby", bar, banner(), cards),
		unmount() {
			clearInterval(refresher);
			socket.close();
		},
	};
}

/** @param {Listing} listing */
function listing({ room, names, mode }) {
	const [first, second] = names;
	const seated = second ? t("lobby.versus", { first, second }) : t("lobby.waiting", { first });
	const title = el("div", "name", first ? seated : t("waiting.players"));
	const about = el("div", {}, title, el("small", "muted", summary({ mode })));
	return el("li", "listing", about, link(t("watch"), `#watch=${room}`, "small"));
}
