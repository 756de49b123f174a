// The large count of a game played alone: the moves left or, with no limit, the moves made.

import { formatNumber, t } from "../../lang/text.js";
import { el, setText } from "../../ui/dom.js";
import { calm } from "../board/view.js";
import { isScarce, movesLeft } from "../wording.js";

const THROB_MS = 450;

/** @param {Settings} settings */
export function createMoveCount(settings) {
	const limited = movesLeft(settings, 0) < Infinity;
	const figure = el("strong");
	const label = el("span", "muted", t(limited ? "solo.left" : "solo.made"));

	return {
		element: el("div", "move-count", figure, label),

		/** @param {Player} player @param {boolean} moved whether they have just done so */
		update(player, moved) {
			setText(figure, formatNumber(limited ? movesLeft(settings, player.moves) : player.moves));
			if (!moved || calm.matches) return;
			const scale = isScarce(settings, player) ? [1.6, 1, 1.3, 1] : [1.15, 1];
			figure.animate({ scale }, { duration: THROB_MS, easing: "ease-out" });
		},
	};
}
