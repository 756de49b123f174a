// A draft's goals: which of them a game can have, and whether a link's are sound.

import { isFight } from "../../../session/room.js";
import { THINGS } from "../../../ui/art/goals.js";

/** Blocks has no setting for its colours, but a piece in each of these. */
export const PIECES = 7;

/** Nothing if none is left. @param {Goals} goals @param {Values} values the game's settings
 * @param {boolean} paints whether its mode has a level, without which there are only colours
 * @returns {Goals | undefined} */
export function goalsFor({ collect = {}, ...things }, values, paints) {
	if (isFight(values)) return undefined;
	const colours = Object.entries(collect).filter(([, count]) => count);
	const chosen = THINGS.filter((thing) => paints && things[thing]).map((thing) => [thing, true]);
	if (colours.length)
		return { collect: Object.fromEntries(colours), ...Object.fromEntries(chosen) };
	return chosen.length ? Object.fromEntries(chosen) : undefined;
}

/** Whether the dialog could show these. @param {Goals} goals */
export function areGoals(goals) {
	const { collect = {}, ...things } = goals;
	return (
		[goals, collect].every((part) => part?.constructor === Object) &&
		Object.entries(collect).every(
			([gem, count]) => /^[1-8]$/.test(gem) && Number.isFinite(count),
		) &&
		Object.entries(things).every(
			([name, wanted]) => THINGS.some((thing) => thing === name) && typeof wanted === "boolean",
		)
	);
}
