// Follows the best public match with nobody at the controls, as on a projector.

import { t } from "../../lang/text.js";
import { createBroadcast } from "../../race/broadcast/broadcast.js";
import { topBar } from "../../ui/bar.js";
import { el, fill } from "../../ui/dom.js";
import { createNotice } from "../../ui/notice.js";
import { keepAwake } from "../../ui/watch/awake.js";
import { followMatches } from "../../ui/watch/matches.js";
import { createInterval, createOwnMatch } from "./cards.js";
import { choose, survey } from "./choice.js";

const RESULT_MS = 6000;

/** @param {App} app */
export function mount(app) {
	const { session, signal } = app;
	const stage = el("div", "telecast");
	const interval = createInterval(session);
	const ownMatch = createOwnMatch();
	/** The match that was chosen. Its `broadcast` starts when the room arrives.
	 * @type {{room: string, since: number, broadcast?: ReturnType<typeof createBroadcast>} | null} */
	let shown = null;
	/** @type {Contender[]} */
	let contenders = [];
	/** It runs while a result is on show. */
	let resultTimer = 0;

	/** @param {HTMLElement} element */
	const display = (element) => element.parentNode === stage || fill(stage, element);

	/** Watching would take this connection out of the player's own match, so that has to end first. */
	function showOwnMatch() {
		const { entrance, room } = session.state;
		const playing = entrance && entrance.type !== "watch" && !room?.result;
		if (playing && room) display(ownMatch(room.room));
		return playing;
	}

	function direct() {
		if (resultTimer || showOwnMatch()) return;
		const now = performance.now();
		const room = choose(contenders, shown, now);
		if (!room) display(interval.element);
		if (room === shown?.room) return;
		shown?.broadcast?.stop();
		shown = room ? { room, since: now } : null;
		if (room) session.enter({ type: "watch", room });
		else session.leave();
	}

	function moveOn() {
		resultTimer = 0;
		contenders = contenders.filter(({ room }) => room !== shown?.room);
		direct();
	}

	followMatches(app, (matches) => {
		interval.update(matches);
		if (!matches.live) return;
		contenders = survey(contenders, matches.live, shown?.room, performance.now());
		direct();
	});

	session.subscribe(({ room, synced, away, turnedAway }, message) => {
		if (turnedAway && shown && !resultTimer) return moveOn();
		if (!room || !synced || !shown || room.room !== shown.room || room.starts_at === null) return;
		shown.broadcast ??= createBroadcast(room, room.starts_at, session);
		shown.broadcast.update(room, message, away);
		display(shown.broadcast.element);
		const contender = contenders.find((each) => each.room === room.room);
		if (contender && message.type === "moved") contender.scoredAt = performance.now();
		if (room.result) resultTimer ||= setTimeout(moveOn, RESULT_MS);
	}, signal);

	signal.addEventListener("abort", () => {
		clearTimeout(resultTimer);
		shown?.broadcast?.stop();
	});
	keepAwake(signal);
	showOwnMatch();
	const bar = topBar(t("watch.tv"), "#live", t("tv.back"));
	return el("main", "tv", bar, stage, createNotice(app).element);
}
