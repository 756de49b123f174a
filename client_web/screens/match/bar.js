// The strip above a room: the way out, the mode's rule or a fight's lesson, and the menu.

import { t } from "../../lang/text.js";
import { modes } from "../../modes/index.js";
import { createLessons } from "../../race/fight/lessons.js";
import { isFight, me } from "../../session/room.js";
import { openDialog } from "../../ui/dialog.js";
import { button, el, fill, link, setText } from "../../ui/dom.js";
import { glyph, icon } from "../../ui/icons.js";
import { mapHash } from "../../ui/levels/levels.js";
import { menuButton } from "../../ui/menu.js";
import { partyStakes, wayToParty } from "./party.js";
import { holdBack } from "./presses.js";
import { stakes } from "./stakes.js";

const FLAG = "M6 21V4h13l-3 4.5 3 4.5H6";

/** @param {Session} session */
export function createBar(session) {
	const [rule, audience, line] = ["mode-rule", "audience", "stakes"].map((name) => el("p", name));
	rule.ariaLive = "polite";
	/** @param {Element} picture @param {TextKey} key */
	const label = (picture, key) => [picture, el("span", "wording", t(key))];
	const leave = link(label(icon("back"), "match.leave"), "#", "quiet small");
	const resign = button(label(glyph(FLAG), "match.resign"), ask, "quiet small");
	const stop = button(label(icon("back"), "warm.stop"), returnToQueue, "quiet small");
	const map = link(label(icon("back"), "levels.map"), "#journey", "quiet small");
	const exit = el("div", "exit", leave);
	const menu = menuButton(() => facts(session));
	const strip = el("div", "bar", exit, el("h1", "unseen", t("title")), rule, audience, menu);
	const lessonIn = createLessons();
	/** @type {HTMLDialogElement | undefined} */
	let question;

	function ask() {
		const answer = (/** @type {boolean} */ resigning) => () => {
			question?.close();
			if (resigning) session.act({ type: "resign" });
		};
		const yes = button([glyph(FLAG), t("resign.yes")], answer(true));
		holdBack(yes);
		question = openDialog(t("resign.ask"), button(t("resign.no"), answer(false), "primary"), yes);
	}

	function returnToQueue() {
		session.act({ type: "queue", mode: session.state.room?.settings.mode });
	}

	/** @param {HTMLElement} way */
	function offer(way) {
		if (exit.contains(way)) return;
		question?.close();
		// A tap that was meant for another way out must not leave the room.
		if (way === leave) holdBack(way);
		fill(exit, way);
	}

	return {
		element: el("header", "match-top", strip, line),

		/** @type {RoomPart["update"]} */
		update(room, _, state) {
			const player = me(room);
			const racing = player && room.phase === "playing";
			const advice = racing && !player.moves && modes[room.settings.mode]?.advice;
			const words = advice || (racing && isFight(room.settings) && lessonIn(room));
			setText(rule, words ? t(words) : "");
			setText(audience, state.watching ? t("match.audience", { count: state.watching }) : "");
			setText(line, stakes(room, state) || partyStakes(room, session));
			leave.href = wayToParty(room, session) || "#";
			// The party would only lead its player straight back.
			leave.hidden = !!player && !!room.event && !room.result;
			line.classList.toggle("seeking", !!room.warm_up);
			// A level has no clock, so it can be left and taken up again.
			if (player && room.journey) offer(Object.assign(map, { href: mapHash(room.journey) }));
			else offer(player && room.warm_up ? stop : racing ? resign : leave);
		},

		clear() {
			for (const text of [rule, audience, line]) fill(text);
			Object.assign(leave, { href: "#", hidden: false });
			offer(leave);
		},
	};
}

/** What the menu adds in a room. @param {Session} session */
function facts({ state: { room }, trip, online, send, enter }) {
	if (!room) return [];
	const code = room.room;
	const download = link(t("result.replay"), `api/replays/${code}`, "small");
	download.download = `gemrace-${code}.jsonl`;
	const ping = online() && el("span", "ping", t("match.ping", { ms: Math.round(trip()) }));
	const { journey } = room;
	function restart() {
		send({ type: "resign" });
		enter({ type: "create", journey });
	}

	return [
		journey && me(room) && !room.result && button(t("alone.restart"), restart),
		room.result && room.result.seed !== null && download,
		el("p", "room-facts muted", el("span", {}, t("match.room", { code })), ping),
	];
}
