// Each player's score over the time of a match, or their progress to its goals, or a fight's loads.

import { isFight, leftToDo, load } from "../../session/room.js";
import { shape } from "../../ui/icons.js";

/** @param {Playback} playback */
export function matchGraph({ moves, rooms, last, length }) {
	/** @param {Room} room @param {number} seat */
	const score = (room, seat) => room.players[seat]?.score ?? 0;
	/** @param {Room} room @param {number} seat */
	const progress = (room, seat) => leftToDo(rooms[0].players[seat]) - leftToDo(room.players[seat]);
	const gain = last.settings.goals ? progress : score;
	const measure = isFight(last.settings) ? load : gain;
	const lines = (last.solo ? [0] : [0, 1]).map((seat) => rooms.map((room) => measure(room, seat)));
	const top = lines.flat().reduce((most, value) => Math.max(most, value), 1);
	const paths = lines.map((values) => {
		const [first, ...later] = values.map((value) => 100 - (92 * value) / top);
		const stairs = moves.map(({ t }, index) => `H${t}V${later[index]}`);
		return shape("path", { d: `M0 100V${first}${stairs.join("")}H${length}V100` });
	});
	const box = { viewBox: `0 0 ${length} 100`, preserveAspectRatio: "none" };
	return shape("svg", { class: "graph", "aria-hidden": "true", ...box }, ...paths);
}
