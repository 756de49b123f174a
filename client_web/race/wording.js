// What is said of a race wherever it is shown: its goal, its moves, its players and its outcome.

import { t } from "../lang/text.js";
import { hasGhost, isFight, seatOrder } from "../session/room.js";
import { localName } from "../ui/player/names.js";
import { goalsText } from "./goals/wording.js";

/** The most moves that a match may allow, which stands for no limit. */
const UNLIMITED = 5000;
const LAST_MOVES = 5;

/** @param {Settings} settings @param {number} made */
export const movesLeft = ({ moves }, made) => (moves < UNLIMITED ? moves - made : Infinity);

/** Empty if there is no limit. @param {Settings} settings @param {number} made */
export function movesText(settings, made) {
	const count = movesLeft(settings, made);
	return count < Infinity ? t("race.moves", { count }) : "";
}

/** Whether a player is down to the last few moves. A short level does not start that way.
 * @param {Settings} settings @param {Player} player */
export const isScarce = (settings, { moves, over }) =>
	!over && movesLeft(settings, moves) <= Math.min(LAST_MOVES, settings.moves / 3);

/** @param {Settings} settings */
export function goal(settings) {
	const { target, goals } = settings;
	if (goals) return goalsText(goals);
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
export function verdict({ seat, players, solo }, { winner, reason }) {
	if (solo) return t(winner === null ? "solo.ended" : "goals.met");
	if (winner === null) return t(isCutShort(reason) ? "result.void" : "result.draw");
	return t(winner === seat ? "result.won" : "result.winner", { name: nameOf(players[winner]) });
}
