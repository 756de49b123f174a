// A room before its start: who faces whom, what they will play, and the next step.

import { t } from "../../../lang/text.js";
import { modes } from "../../../modes/index.js";
import { goal, nameOf, seedNote, seriesScore } from "../../../race/wording.js";
import { isFight, isSearching, me, opponent } from "../../../session/room.js";
import { button, el, headline, link } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { handicapNote } from "../../../ui/player/fights.js";
import { ruleOf, summary } from "../../../ui/presets.js";
import { findButton } from "../faceoff.js";
import { invitation, offerBots, searchLink } from "./invitation.js";
import { seats, statusOf } from "./seats.js";

/** @param {Room} room @param {App} app @param {HTMLElement} crowd says how many are online */
export function waitingCard(room, app, crowd) {
	const { session } = app;
	const [title, ...steps] = situation(room, session);
	const stage = [headline(title), isSearching(room) && crowd, seats(room, session)];
	return el(
		"section",
		"card night waiting",
		el("div", "part", ...stage),
		briefing(room, app),
		el("div", "part steps", ...steps),
	);
}

/** @param {Room} room @param {Session} session @returns {[title: string, ...Child[]]} */
function situation(room, session) {
	const { state, act } = session;
	const lan = state.welcome?.lan;
	if (isSearching(room)) {
		const warmUp = () => act({ type: "create", warm_up: true });
		const label = el("span", {}, t("warm.start"), el("small", {}, t("warm.keep")));
		return [t("waiting.search"), button(label, warmUp, "primary"), searchLink(room.room, lan)];
	}
	if (room.event) return [t(room.seat === null ? "waiting.players" : "table.ready")];
	const inviting = room.players.includes(null) && !room.quick && !room.previous;
	if (room.seat === null) return [t("waiting.players"), inviting && invitation(room.room, lan)];
	if (inviting) {
		const bot = button(t("waiting.bot"), () => offerBots(session), "small");
		return [t("lobby.invite"), invitation(room.room, lan), bot];
	}
	const status = statusOf(state, 1 - room.seat);
	const other = opponent(room);
	const name = nameOf(other);
	const ready = button(t("match.ready"), () => act({ type: "ready", ready: true }), "primary");
	// It would start the match without someone who got ready and then lost their link.
	ready.disabled = status === "away" && !!other?.ready;
	const step = !me(room)?.ready && ready;
	const question = isFight(room.settings) ? "waiting.fight" : "waiting.ready";
	if (!room.previous) return [t(step ? question : "waiting.other"), step];

	const back = link(t("next.back"), `#join=${room.previous}`, "quiet small");
	if (status === "gone" || status === "offline") {
		const title = other ? t(`next.${status}`, { name }) : t("next.alone");
		return [title, findButton(session, room.settings.mode), back];
	}
	if (step) return [t(status === "ready" ? "next.waiting" : question, { name }), step, back];
	return [t("next.offered"), back];
}

/** @param {Room} room @param {App} app */
function briefing(room, { openHelp }) {
	const { settings } = room;
	const mode = modes[settings.mode];
	const terms = [goal(settings), summary(settings), seriesScore(room)].filter(Boolean).join(" · ");
	return el(
		"div",
		"briefing",
		mode?.picture(settings),
		el(
			"div",
			{},
			mode && el("strong", {}, ruleOf(settings)),
			el("p", "muted", terms),
			handicapNote(settings, room.seat, room.players),
			room.seed_chosen && el("p", "warning", seedNote(room)),
		),
		button([icon("help"), el("span", "unseen", t("help.title"))], openHelp, "quiet square"),
	);
}
