// The three stars of a level of the journey. Each goes out once it can no longer be earned.

import { formatNumber, t } from "../../lang/text.js";
import { el, setText } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** The stars that a player has earned, or can still earn.
 * @param {Room} room @param {Pair} limits the most moves for two stars, and for three */
export function starsInReach({ result, players: [player] }, limits) {
	if (result)
		return result.reason === "goal" ? (result.stars ?? starsFor(player?.moves, limits)) : 0;
	const done = Object.values(player?.goals ?? {}).every((left) => !left);
	return starsFor((player?.moves ?? 0) + (done ? 0 : 1), limits);
}

/** @param {number | undefined} moves @param {Pair} limits */
const starsFor = (moves = 0, limits) => 1 + limits.filter((most) => moves <= most).length;

/** They keep their room while the limits are unknown, so that nothing moves when those arrive. */
export function createStars() {
	const notes = [el("small"), el("small"), el("small")];
	const stars = notes.map((note) => el("span", "star", icon("star"), note));
	const element = el("div", { className: "level-stars unknown", role: "img" }, ...stars);

	return {
		element,

		/** @param {Room} room @param {Pair} limits */
		update(room, limits) {
			const count = starsInReach(room, limits);
			const used = room.players[0]?.moves ?? 0;
			for (const [i, star] of stars.entries()) {
				star.classList.toggle("out", i >= count);
				const counting = i > 0 && i === count - 1 && !room.result;
				setText(notes[i], counting ? formatNumber(limits[i - 1] - used) : "");
			}
			element.classList.remove("unknown");
			element.ariaLabel = element.title = t("solo.stars", {
				count,
				two: limits[0],
				three: limits[1],
			});
		},
	};
}
