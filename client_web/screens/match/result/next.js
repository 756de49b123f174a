// What to do after a match: one main action, which follows the opponent, and a few quiet ones.

import { t } from "../../../lang/text.js";
import { nameOf } from "../../../race/wording.js";
import { isFight, opponent } from "../../../session/room.js";
import { button, el, link, setText } from "../../../ui/dom.js";
import { glyph, icon } from "../../../ui/icons.js";
import { wayToParty } from "../party.js";
import { holdBack } from "../presses.js";
import { openChallenge, openReplayLink, replayHash } from "./challenge.js";

const CHART = "M4 4v16h16M8 15l4-5 3 3 5-7";

/** A party chooses the next opponent, and keeps the replay until its round is over.
 * @param {Room} room @param {Result} result @param {Session} session */
export function createWayBack(room, result, session) {
	const back = link(
		t(room.seat === null ? "table.results" : "table.back"),
		wayToParty(room, session),
		"primary",
	);
	const replay = link([icon("play"), t("result.watch")], replayHash(room), "quiet small");
	const element = el("div", "part", back, replay);
	holdBack(element);
	return {
		element,

		/** @param {State} state */
		update(state) {
			replay.hidden = (state.room?.result ?? result).seed === null;
		},
	};
}

/** The quiet ways on: the replay, the analysis, and a link for a friend.
 * @param {Room} room @param {Result} result @param {Session} session */
export function passingOn(room, result, session, withReplay = true) {
	const fight = isFight(room.settings);
	const lan = () => session.state.welcome?.lan;
	const share = () => (fight ? openReplayLink(room, lan()) : openChallenge(room, result, lan()));
	return el(
		"div",
		"row ways",
		withReplay && link([icon("play"), t("result.watch")], replayHash(room), "quiet small"),
		link([glyph(CHART), t("analysis.title")], replayHash(room, "&analyse"), "quiet small"),
		button([icon("share"), t(fight ? "share.send" : "ghost.challenge")], share, "quiet small"),
	);
}

/** @param {Room} room @param {Result} result @param {Session} session */
export function createNextSteps(room, result, session) {
	const status = el("p", { className: "other", role: "status" });
	const other = opponent(room);
	let finding = false;
	const main = button("", goOn, "primary");
	const replay = [icon("play"), t("result.watch")];
	const ways = passingOn(room, result, session, !!other);
	// Going off to a replay would give up the place in the queue.
	const queued = other && room.warm_up;
	const first = other ? main : link(replay, replayHash(room), "primary");
	const controls = el("div", "part", first, !queued && ways);
	holdBack(controls);

	function goOn() {
		if (finding) session.enter({ type: "queue", mode: room.settings.mode });
		else session.act({ type: "rematch" });
	}

	/** @param {Whereabouts | undefined} where @returns {TextKey} */
	function label(where) {
		if (finding) return "next.find";
		if (queued) return "warm.again";
		if (other?.ghost) return "result.again";
		return where === "waiting" ? "result.accept" : "result.rematch";
	}

	return {
		element: el("div", "part", (queued || other?.bot === false) && status, controls),

		/** @param {State} state */
		update({ whereabouts }) {
			const where = other?.bot === false ? whereabouts?.[room.players.indexOf(other)] : undefined;
			const before = finding;
			// A friend whose phone has gone to sleep comes back. A stranger seldom does.
			finding = where === "gone" || (where === "offline" && room.quick);
			if (finding !== before) holdBack(main);
			setText(main, t(label(where)));
			const news = where ? t(`next.${where}`, { name: nameOf(other) }) : "";
			setText(status, queued ? t("warm.over") : news);
			status.classList.toggle("offer", where === "waiting");
		},
	};
}
