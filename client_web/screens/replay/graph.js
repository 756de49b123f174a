// Both scores over the time of a match or, in a fight, both loads.

import { isFight, load } from "../../session/room.js";
import { shape } from "../../ui/icons.js";

/** @param {Playback} playback */
export function matchGraph({ moves, rooms, last, length }) {
	/** @param {Room} room @param {number} seat */
	const score = (room, seat) => room.players[seat]?.score ?? 0;
	const measure = isFight(last.settings) ? load : score;
	const lines = [0, 1].map((seat) => rooms.map((room) => measure(room, seat)));
	const top = lines.flat().reduce((most, value) => Math.max(most, value), 1);
	const paths = lines.map((values) => {
		const [first, ...later] = values.map((value) => 100 - (92 * value) / top);
		const stairs = moves.map(({ t }, index) => `H${t}V${later[index]}`);
		return shape("path", { d: `M0 100V${first}${stairs.join("")}H${length}V100` });
	});
	const box = { viewBox: `0 0 ${length} 100`, preserveAspectRatio: "none" };
	return shape("svg", { class: "graph", "aria-hidden": "true", ...box }, ...paths);
}
