// What is said of a race wherever it is shown: its goal, its players and its outcome.

import { t } from "../lang/text.js";
import { hasGhost, isFight, seatOrder } from "../session/room.js";
import { localName } from "../ui/player/names.js";

/** @param {Settings} settings */
export function goal(settings) {
	const { target } = settings;
	if (target) return t("goal.target", { target });
	return t(isFight(settings) ? "fight.goal" : "goal.most");
}

/** Why the gems of a room with a chosen seed may be known. @param {Room} room */
export function seedNote(room) {
	if (room.daily) return t("seed.daily");
	return t(hasGhost(room) ? "seed.ghost" : "seed.chosen");
}

/** Empty until somebody has won. @param {Room} room */
export function seriesScore(room) {
	const [near, far] = seatOrder(room).map((seat) => room.series[seat]);
	return near + far ? t("race.series", { near, far }) : "";
}

/** A name for use in a sentence. @param {Player | null} player */
export function nameOf(player) {
	const name = localName(player?.name ?? "");
	return player?.ghost ? t("ghost.name", { name }) : name;
}

/** Whether a party ended the match, and not its players.
 * @param {string} reason @returns {reason is "forfeit" | "stopped"} */
export const isCutShort = (reason) => reason === "forfeit" || reason === "stopped";

/** @param {Room} room @param {Result} result */
export function verdict({ seat, players }, { winner, reason }) {
	if (winner === null) return t(isCutShort(reason) ? "result.void" : "result.draw");
	return t(winner === seat ? "result.won" : "result.winner", { name: nameOf(players[winner]) });
}
