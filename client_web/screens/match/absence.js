// Calls a player back to a hidden tab, by its title, when somebody is waiting for them.

import { t } from "../../lang/text.js";
import { nameOf } from "../../race/wording.js";
import { me, opponent } from "../../session/room.js";

/** @param {App} app */
export function callFromTitle({ session, signal }) {
	/** The page's own title, while a call has taken its place. */
	let usual = "";

	function update() {
		const call = document.hidden && !signal.aborted && callOf(session.state);
		if (call) {
			usual ||= document.title;
			document.title = `🔔 ${call}`;
		} else if (usual) [document.title, usual] = [usual, ""];
	}

	document.addEventListener("visibilitychange", update, { signal });
	signal.addEventListener("abort", update);
	return { update };
}

/** @param {State} state */
function callOf({ room, whereabouts }) {
	const other = room && opponent(room);
	if (other && room.event) return room.result || me(room)?.ready ? "" : t("table.come");
	if (!other || other.bot || room.phase === "playing") return "";
	const name = nameOf(other);
	if (room.result || room.previous) {
		const waits = whereabouts?.[room.players.indexOf(other)] === "waiting";
		return waits ? t("next.waiting", { name }) : "";
	}
	return me(room)?.ready ? "" : t("call.come", { name });
}
