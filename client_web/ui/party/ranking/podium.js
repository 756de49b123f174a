// The top three of a party, on their steps.

import { formatNumber, t } from "../../../lang/text.js";
import { el } from "../../dom.js";
import { avatar } from "../../player/avatar.js";
import { nameText } from "../../player/names.js";

export const STEPS = 3;

/** Its size follows the font's. Players who share a place stand equally high.
 * @param {Server.Standing[]} standings from the top */
export function podium(standings) {
	const steps = standings.slice(0, STEPS).map(({ place, player, name, points, score }) => {
		const block = el(
			"div",
			"podium-block",
			el("strong", {}, formatNumber(place)),
			el("span", {}, t("ranking.points", { points })),
			el("small", {}, formatNumber(score)),
		);
		const step = el(
			"li",
			{},
			el("div", "podium-player", avatar(player), nameText(name, player)),
			block,
		);
		step.dataset.place = String(place);
		return step;
	});
	return el("ol", { className: "podium", ariaLabel: t("ranking.podium") }, ...steps);
}
