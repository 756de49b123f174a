// The title screen. On a phone it has seven controls, so a new one has to replace another.

import { t } from "../../lang/text.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, fill, form, link, tileLabel } from "../../ui/dom.js";
import { glyph, icon } from "../../ui/icons.js";
import { menuButton } from "../../ui/menu.js";
import { createNotice, linkTrouble } from "../../ui/notice.js";
import { avatar } from "../../ui/player/avatar.js";
import { nameField } from "../../ui/player/name.js";
import { nameText } from "../../ui/player/names.js";
import { progressTiles } from "./progress.js";
import { titleScene } from "./scene.js";
import { startButton } from "./start.js";

const GAMES = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 13l4 4-4 4-4-4z";
const CODE = "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15";
const FILE = "M6 3h8l4 4v14H6zM10 11v6l4-3z";
const PENCIL = "M4 20l1-5L16 4l4 4L9 19z";

/** @param {App} app */
export function mount(app) {
	const games = tileLabel(glyph(GAMES), t("home.games"), t("home.games.about"));
	const { journey, daily, refresh } = progressTiles(app);
	const ways = el(
		"nav",
		"home-ways",
		startButton(app, refresh),
		journey,
		link(games, "#play", "tile home-games"),
		el(
			"div",
			"row home-pair",
			daily,
			link([glyph(CODE), t("home.code")], "#join", "small home-code"),
		),
		el("div", "home-extras", ...extras(app, "quiet small")),
	);
	const menu = menuButton(() => [el("div", "home-more", ...extras(app, "small"))]);
	// Every visit begins by connecting, which is no news.
	const notice = createNotice(app, (state) =>
		state.link === "connecting" ? "" : linkTrouble(state),
	);
	app.session.subscribe(({ welcome }, { type }) => {
		if (type === "welcome" && welcome?.name_refused) notice.tell(t("error.name_refused"));
	}, app.signal);
	const bar = el("header", "bar", playerButton(app), menu);
	return el("main", "home", bar, titleScene(app), ways, notice.element);
}

/** What the menu adds. A large screen has room to show it too. @param {App} app @param {string} look */
function extras({ openHelp }, look) {
	function help() {
		document.querySelector("dialog")?.close();
		openHelp();
	}

	return [
		link([icon("watch"), t("watch")], "#live", look),
		button([icon("help"), t("help.title")], help, look),
		link([icon("cup"), t("lobby.ratings")], "#ratings", look),
		link([glyph(FILE), t("home.file")], "#replay", look),
	];
}

/** @param {App} app */
function playerButton(app) {
	const { identity, session, signal } = app;
	const element = button("", rename, "small home-player");
	element.ariaHasPopup = "dialog";

	function show() {
		const { welcome } = session.state;
		const overruled = welcome?.name_fixed || welcome?.name_refused;
		const name = (!overruled && identity.profile.name) || welcome?.name;
		const purpose = el("span", name ? "unseen" : "", t("name.label"));
		fill(
			element,
			welcome && avatar(welcome.player),
			purpose,
			name && nameText(name),
			glyph(PENCIL),
		);
	}

	async function offerToForget() {
		document.querySelector("dialog")?.close();
		const privacy = await app.loader.load("screens/privacy/dialog.js").catch(() => null);
		if (privacy) privacy.askToForget(session);
		else openDialog(t("load.failed"));
	}

	function rename() {
		const { welcome } = session.state;
		const done = el("button", "button primary", t("home.done"));
		const dialog = openDialog(
			t("home.you"),
			form(
				"part home-you",
				() => dialog.close(),
				welcome && avatar(welcome.player),
				nameField(app),
				done,
			),
			link([icon("cup"), t("home.record")], "#ratings"),
			button(t("home.forget"), offerToForget, "quiet small"),
		);
		dialog.querySelector("input")?.focus();
		dialog.addEventListener("close", () => {
			session.updateName();
			show();
		});
	}

	session.subscribe((_, { type }) => type === "welcome" && show(), signal);
	addEventListener("storage", show, { signal });
	show();
	return element;
}
