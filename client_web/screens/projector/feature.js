// The match that is shown large, on its real boards.

import { t } from "../../lang/text.js";
import { createBroadcast } from "../../race/broadcast/broadcast.js";
import { isRacing } from "../../session/state.js";
import { gemRow } from "../../ui/art/banner.js";
import { el, fill } from "../../ui/dom.js";
import { closest } from "./closest.js";

const RESULT_MS = 3500;
/** How long a room that could not be watched is left alone. */
const SHUN_MS = 2000;

/** @param {App} app */
export function createFeature({ session, signal }) {
	const interval = el("div", "show-interval", gemRow("15*34"), el("p", {}, t("projector.soon")));
	const element = el("div", "show-feature", interval);
	/** @type {{room: string, names: string[], since: number, endedAt?: number,
	 *   broadcast?: ReturnType<typeof createBroadcast>} | null} */
	let shown = null;
	/** Each room that is not to be chosen, and until when. @type {Map<string, number>} */
	const shunned = new Map();

	const lingering = () => Boolean(shown?.endedAt && performance.now() - shown.endedAt < RESULT_MS);

	/** @param {ShownTable[]} tables */
	function direct(tables) {
		rename(tables);
		// Watching would take this connection out of the viewer's own match.
		if (lingering() || isRacing(session.state)) return;
		const now = performance.now();
		for (const [room, until] of shunned) if (until <= now) shunned.delete(room);
		const room = closest(
			tables.filter((table) => !shunned.has(table.room)),
			shown,
			now,
		);
		if (room === shown?.room) return;
		// The event's word that a table has finished can overtake the room's own.
		const finished = tables.some((table) => table.room === shown?.room && !table.live);
		if (finished && shown?.broadcast && !shown.endedAt) {
			shown.endedAt = now;
			return;
		}
		shown?.broadcast?.stop();
		const names = tables.find((table) => table.room === room)?.names ?? [];
		shown = room ? { room, names, since: now } : null;
		if (room) return session.enter({ type: "watch", room });
		session.leave();
		fill(element, interval);
	}

	/** @param {Room} room @param {Message} message */
	function broadcast(room, message) {
		if (!shown || room.room !== shown.room) return;
		if (room.starts_at === null) return interval.isConnected || fill(element, interval);
		const { names } = shown;
		const players = room.players.map((each, seat) => each && { ...each, name: names[seat] });
		const named = { ...room, players };
		if (!shown.broadcast) {
			shown.broadcast = createBroadcast(named, room.starts_at, session);
			fill(element, shown.broadcast.element);
		}
		shown.broadcast.update(named, message, session.state.away);
		if (room.result) shown.endedAt ??= performance.now();
	}

	/** A room keeps the names that it began with, but one that the host has changed must go at once.
	 * @param {ShownTable[]} tables */
	function rename(tables) {
		const table = tables.find(({ room }) => room === shown?.room);
		if (!shown || !table || String(table.names) === String(shown.names)) return;
		shown.broadcast?.stop();
		Object.assign(shown, { names: table.names, broadcast: undefined });
		const { room } = session.state;
		if (room) broadcast(room, room);
		else fill(element, interval);
	}

	session.subscribe(({ room, synced, turnedAway }, message) => {
		if (shown && turnedAway) shunned.set(shown.room, performance.now() + SHUN_MS);
		if (room?.result) shunned.set(room.room, performance.now() + RESULT_MS + SHUN_MS);
		if (room && synced) broadcast(room, message);
	}, signal);
	signal.addEventListener("abort", () => shown?.broadcast?.stop());

	return { element, direct, lingering, room: () => shown?.room };
}
