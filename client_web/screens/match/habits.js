// What the page does in a room without being asked: gets ready, counts a result, follows a rematch.

import { countDaily } from "../../session/daily.js";
import { me } from "../../session/room.js";

/** No longer than a countdown, so that a spectator sees the result and the next start. */
const FOLLOW_MS = 3000;

/** @param {App} app @returns {RoomPart} */
export function actForViewer({ session, signal }) {
	let followTimer = 0;
	document.addEventListener("visibilitychange", settleReady, { signal });
	addEventListener("pagehide", leaveQueue, { signal });
	signal.addEventListener("abort", () => clearTimeout(followTimer));

	/** Nobody is ready in a hidden page. In sight, a quick match or a bot needs no button. */
	function settleReady() {
		const { room } = session.state;
		const player = room && me(room);
		if (!player || room?.phase !== "waiting" || room.players.includes(null)) return;
		const eager = room.quick || room.players.some((other) => other?.bot);
		const ready = !document.hidden && (eager || player.ready);
		if (ready !== player.ready) session.send({ type: "ready", ready });
	}

	/** A closed tab would stay in the public list as a waiter. A reload sits down again. */
	function leaveQueue() {
		const { room } = session.state;
		if (room?.quick && room.players.includes(null)) session.leave();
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
