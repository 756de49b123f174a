// Where a link leads before a room is entered: who asks, to what game, and under which name.

import { formatNumber, t } from "../../lang/text.js";
import { modes } from "../../modes/index.js";
import { goal } from "../../race/wording.js";
import { lookUp } from "../../session/links.js";
import { isFight } from "../../session/room.js";
import { gemRow } from "../../ui/art/banner.js";
import { topBar } from "../../ui/bar.js";
import { el, fill, form, headline, link, present } from "../../ui/dom.js";
import { avatar } from "../../ui/player/avatar.js";
import { handicapNote } from "../../ui/player/fights.js";
import { nameField } from "../../ui/player/name.js";
import { localName } from "../../ui/player/names.js";
import { ruleOf, summary } from "../../ui/presets.js";

const CARD = "card night invite-card";

/** @param {App} app */
export function mount(app) {
	const { address, identity, signal } = app;
	const ghost = address.get("ghost");
	const code = ghost || (address.get("join") ?? "");
	const stage = el("div", "invite-stage");
	fill(stage, el("p", { className: "muted", role: "status" }, t("connecting")));

	function accept() {
		identity.remember({ introduced: true });
		app.follow();
	}

	/** @param {Child[]} who @param {Child[]} terms */
	function ask(who, ...terms) {
		const join = el("button", "button primary", t("name.accept"));
		const name = !identity.profile.introduced && nameField(app);
		const rest = el("div", "part", ...terms, name, join);
		present(stage, form(CARD, accept, el("div", "part invite-who", ...who), rest));
	}

	/** @param {string} title @param {string} cause @param {Child} way */
	function refuse(title, cause, way) {
		const words = el(
			"div",
			"part invite-who",
			gemRow("5"),
			headline(title),
			el("p", "muted", cause),
		);
		present(stage, el("section", CARD, words, el("div", "part", way, link(t("back"), "#"))));
	}

	lookUp(code).then((room) => {
		if (signal.aborted) return;
		if (room === "unanswered") return ask([gemRow("5*1"), headline(t("name.invited"))]);
		if (room === "missing") {
			const cause = t(ghost ? "invite.no_match" : "error.no_such_room");
			return refuse(t("invite.dead"), cause, link(t("invite.code"), "#join", "primary"));
		}
		if (ghost && isFight(room.settings)) {
			const watch = `#${room.phase === "ended" ? "replay" : "watch"}=${room.room}`;
			return refuse(t("ghost.cannot"), t("ghost.cannot.why"), link(t("watch"), watch, "primary"));
		}
		if (ghost && room.phase !== "ended") {
			const watch = link(t("watch"), `#watch=${room.room}`, "primary");
			return refuse(t("invite.early"), t("invite.unfinished"), watch);
		}
		if (ghost) return ask(challenger(room, address.get("seat")), game(room.settings));
		// With no seat to take, no name is needed. The room says what can be done instead.
		if (room.players.every(Boolean)) return app.follow();
		ask(host(room), game(room.settings), handicapNote(room.settings, room.players.indexOf(null)));
	});
	return el("main", "sheet invite-sheet", topBar(t("title")), stage);
}

/** @param {RoomOutline} room */
function host({ players, settings }) {
	const seated = players.find(Boolean);
	if (!seated) return [gemRow("5*1"), headline(t("invite.open"))];
	const title = isFight(settings) ? "invite.fight" : "invite.from";
	return [avatar(seated.player), headline(t(title, { name: localName(seated.name) }))];
}

/** @param {RoomOutline} room @param {string | null} seat */
function challenger({ players, winner }, seat) {
	const setter = players[seat === "0" || seat === "1" ? Number(seat) : (winner ?? 0)];
	if (!setter) return [];
	const score = el("strong", {}, formatNumber(setter.score));
	return [
		avatar(setter.player),
		headline(t("invite.challenge", { name: localName(setter.name) })),
		el("p", "invite-score", t("invite.beat"), score),
	];
}

/** @param {Settings} settings */
function game(settings) {
	const { mode, seconds, moves } = settings;
	const words = el(
		"div",
		{},
		el("strong", {}, summary({ mode, seconds, moves })),
		el("p", {}, ruleOf(settings)),
		el("p", "muted", goal(settings)),
	);
	return el("div", "invite-game", modes[mode]?.picture(settings), words);
}
