// The first screen: every way into a match, and the public rooms to watch.

import { t } from "../../lang/text.js";
import { MODE_NAMES } from "../../modes/names.js";
import { banner } from "../../ui/art/banner.js";
import { button, el, form, link } from "../../ui/dom.js";
import { menuButton } from "../../ui/menu.js";
import { nameField } from "../../ui/player/name.js";
import { prefer, preferences } from "../../ui/preferences.js";
import { botButtons, modePicker } from "../../ui/presets.js";
import { dailyCard, presetCard, roomList } from "./cards.js";

/** @param {App} app */
export function mount(app) {
	const { enter } = app;
	const mode = () => MODE_NAMES.find((each) => each === preferences.mode) ?? MODE_NAMES[0];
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
		nameField(app),
		modePicker(MODE_NAMES, mode(), (mode) => prefer({ mode })),
		button(t("lobby.quick"), () => enter({ type: "queue", mode: mode() }), "primary"),
		button(t("lobby.invite"), () => create()),
		botButtons((opponent) => create({ opponent })),
		form("row", join, code, el("button", "button", t("lobby.join"))),
	);
	const host = button(t("lobby.host"), () => create({ watch: true }), "small");
	const live = el("section", "card live", el("h2", {}, t("lobby.live")), roomList(app), host);
	const help = button(t("help.title"), app.openHelp, "small");
	const bar = el("div", "bar", help, link(t("lobby.ratings"), "#ratings", "small"), menuButton());
	const cards = el("div", "cards", dailyCard(app), play, presetCard(app), live);
	return el("main", "lobby", bar, banner(), cards);
}
