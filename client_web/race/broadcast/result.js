// The card that tells an audience how a match ended.

import { formatNumber, t } from "../../lang/text.js";
import { load } from "../../session/room.js";
import { el, headline } from "../../ui/dom.js";
import { avatar } from "../../ui/player/avatar.js";
import { unitOf } from "../fight/danger.js";
import { isCutShort, verdict } from "../wording.js";

/** @param {Room} room @param {Result} result */
export function resultCard(room, result) {
	const winners = room.players.filter((_, seat) => seat === (result.winner ?? seat));
	return el(
		"div",
		"card night",
		el("div", "winners", ...winners.map((player) => player && avatar(player.player))),
		headline(verdict(room, result)),
		el("p", "final", finalScore(room, result)),
		result.reason === "resign" && el("p", "muted", t("broadcast.resigned")),
		isCutShort(result.reason) && el("p", "muted", t(`broadcast.${result.reason}`)),
	);
}

/** A fight is decided by a knockout or by its loads, unless points reach a target or break a tie.
 * @param {Room} room @param {Result} result */
function finalScore(room, { reason, scores }) {
	if (reason === "knockout") return t("fight.knockout");
	const [first, second] = [load(room, 0), load(room, 1)];
	if (first === second || reason === "target") return scores.map(formatNumber).join(" : ");
	return t(`loads.${unitOf(room.settings)}`, { first, second });
}
