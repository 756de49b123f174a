// How far along the race's track each player is.

import { leftToDo } from "../session/room.js";
import { hitsToGo, isGem, KEY, layersAt, STONE } from "../ui/art/gems.js";

/** For each seat, from 0 at the start to 1 at the finish. @param {Room} room */
export function sharesOf({ players, settings }) {
	if (settings.goals) {
		const whole = allToDo(settings, settings.goals);
		return players.map((player) => 1 - leftToDo(player) / whole);
	}
	const scores = players.map((player) => player?.score ?? 0);
	// With no target, the finish keeps ahead of the leader.
	const finish = settings.target || Math.max(...scores) * 1.1 + 500;
	return scores.map((score) => score / finish);
}

/** The sum of the goals before the first move, which a page that came later has not seen.
 * @param {Settings} settings @param {Goals} goals */
function allToDo({ level, ice, width, height }, goals) {
	const cells = [...(level?.join("") ?? "?".repeat(width * height))];
	const layers = ice?.join("") ?? "";
	const amounts = cells.flatMap((held, cell) => [
		goals.ice && layersAt(layers, cell),
		goals.stones && (held === STONE || hitsToGo(held) > 0),
		goals.keys && held === KEY,
		goals.empty && isGem(held),
	]);
	const all = [...amounts, ...Object.values(goals.collect ?? {})];
	return all.map((amount) => Number(amount ?? 0)).reduce((sum, amount) => sum + amount, 0);
}
