// What the page does in a room without being asked: gets ready, counts a result, follows a rematch.

import { countDaily } from "../../session/daily.js";
import { me } from "../../session/room.js";
import { callRoll, onTabsChange, tabsInRoom, waitsTwice } from "../../session/tabs.js";

/** No longer than a countdown, so that a spectator sees the result and the next start. */
const FOLLOW_MS = 3000;
/** Time for the tab that is being switched to to say that it is in sight. */
const SWITCH_MS = 500;

/** @param {App} app @returns {RoomPart} */
export function actForViewer({ session, signal }) {
	let followTimer = 0;
	let switchTimer = 0;
	document.addEventListener("visibilitychange", settleReady, { signal });
	addEventListener("pagehide", leaveQueue, { signal });
	onTabsChange(() => document.hidden && settleReady(), signal);
	signal.addEventListener("abort", () => {
		clearTimeout(followTimer);
		clearTimeout(switchTimer);
	});

	/** A hidden tab leaves the say to any other that shows the room, even as the opponent: one
	 * person who plays both seats can only ever look at one. */
	function settleReady() {
		clearTimeout(switchTimer);
		if (session.state.room?.phase !== "waiting") return;
		if (!document.hidden || !tabsInRoom().length) return sayReady(!document.hidden);
		switchTimer = setTimeout(async () => {
			await callRoll();
			if (!signal.aborted) sayReady(!document.hidden || tabsInRoom().some((tab) => tab.inSight));
		}, SWITCH_MS);
	}

	/** Nobody is ready for a room that is out of sight. A quick match or a bot needs no button.
	 * @param {boolean} inSight */
	function sayReady(inSight) {
		const { room } = session.state;
		const player = room && me(room);
		if (!player || room?.phase !== "waiting" || room.players.includes(null)) return;
		const eager = room.quick || room.players.some((other) => other?.bot);
		const ready = inSight && (eager || player.ready);
		if (ready !== player.ready) session.send({ type: "ready", ready });
	}

	/** A closed tab would stay in the public list as a waiter. A reload sits down again. */
	function leaveQueue() {
		const { room } = session.state;
		if (room?.quick && room.players.includes(null) && !waitsTwice()) session.leave();
	}

	/** @param {Room} room */
	function countResult({ seat, result, daily, rated }) {
		if (!result || seat === null) return;
		if (daily) countDaily(daily, result.scores[seat]);
		if (rated) session.send({ type: "profile" });
	}

	/** @param {Room} room */
	function followRematch({ seat, rematch }) {
		clearTimeout(followTimer);
		if (!rematch || seat !== null) return;
		followTimer = setTimeout(() => session.enter({ type: "watch", room: rematch.room }), FOLLOW_MS);
	}

	return {
		update(room, { type }) {
			if (type === "room") settleReady();
			if (type === "room" || type === "ended") countResult(room);
			if (type === "room" || type === "rematch") followRematch(room);
		},
	};
}
