// What the page does in a room without being asked: gets ready, asks what a result changed,
// and follows a rematch.

import { isQueued, isSearching, me, opponent } from "../../session/room.js";
import { callRoll, onTabsChange, tabsInRoom, waitsTwice } from "../../session/tabs.js";

/** A spectator sees a result for at least this long. */
const RESULT_MS = 3000;
const CROWD_MS = 4000;
/** Time for the tab that is being switched to to say that it is in sight. */
const SWITCH_MS = 500;

/** A party's match starts whoever is ready, and a latecomer says so afterwards.
 * @param {Room | null} room */
const takesReady = (room) =>
	room?.phase === "waiting" || (!!room?.event && !room.result && !me(room)?.ready);

/** @param {App} app @returns {RoomPart} */
export function actForViewer({ session, signal }) {
	let code = "";
	let endedAt = 0;
	let followTimer = 0;
	let switchTimer = 0;
	const crowdTimer = setInterval(askForCrowd, CROWD_MS);
	document.addEventListener("visibilitychange", settleReady, { signal });
	addEventListener("pagehide", leaveQueue, { signal });
	onTabsChange(() => document.hidden && settleReady(), signal);
	signal.addEventListener("abort", () => {
		clearTimeout(followTimer);
		clearTimeout(switchTimer);
		clearInterval(crowdTimer);
	});

	/** A hidden tab leaves the say to any other that shows the room, even as the opponent: one
	 * person who plays both seats can only ever look at one. */
	function settleReady() {
		clearTimeout(switchTimer);
		if (!takesReady(session.state.room)) return;
		if (!document.hidden || !tabsInRoom().length) return sayReady(!document.hidden);
		switchTimer = setTimeout(async () => {
			await callRoll();
			if (!signal.aborted) sayReady(!document.hidden || tabsInRoom().some((tab) => tab.inSight));
		}, SWITCH_MS);
	}

	/** Nobody is ready for a room that is out of sight. A quick match, a party or a bot needs no button.
	 * @param {boolean} inSight */
	function sayReady(inSight) {
		const { room, kept } = session.state;
		const other = room && opponent(room);
		if (!other || !takesReady(room)) return;
		const said = kept?.type === "ready" ? kept.ready : me(room)?.ready;
		const ready = inSight && !!(room.quick || room.event || other.bot || said);
		if (ready !== said) session.act({ type: "ready", ready });
	}

	function askForCrowd() {
		const { room } = session.state;
		if (room && isQueued(room)) session.send({ type: "online" });
	}

	/** A closed tab would stay in the public list as a waiter. A reload sits down again. */
	function leaveQueue() {
		const { room } = session.state;
		if (room && isSearching(room) && !waitsTwice()) session.leave();
	}

	/** @param {Room} room */
	function countResult({ seat, result, daily, rated }) {
		endedAt = performance.now();
		if (!result || seat === null) return;
		if (daily) session.send({ type: "progress" });
		if (rated) session.send({ type: "profile" });
	}

	/** A spectator goes once both players have. @param {Room} room @param {State} state */
	function followRematch({ seat, rematch }, { whereabouts }) {
		clearTimeout(followTimer);
		if (!rematch || seat !== null || whereabouts?.some((where) => where !== "waiting")) return;
		const follow = () => session.enter({ type: "watch", room: rematch.room });
		followTimer = setTimeout(follow, endedAt + RESULT_MS - performance.now());
	}

	return {
		update(room, { type }, state) {
			const entered = code !== room.room;
			code = room.room;
			if (entered) {
				clearTimeout(followTimer);
				askForCrowd();
			}
			// A tab that stays hidden keeps out of it, since the player may be ready in another.
			if (type === "room" && (entered || !document.hidden)) settleReady();
			if (type === "room" || type === "ended") countResult(room);
			if (type === "presence" || (entered && room.result)) followRematch(room, state);
		},
	};
}
