// What a race is for, when it is more than a race: a warm-up in the queue, or a challenge.

import { t } from "../../lang/text.js";
import { localName } from "../../ui/player/names.js";

/** Empty for any other race. @param {Room} room @param {State} state */
export function stakes(room, state) {
	if (room.warm_up && room.seat !== null) {
		return [t("warm.search"), crowdText(state)].filter(Boolean).join(" · ");
	}
	const ghost = room.players.find((player) => player?.ghost);
	if (!ghost) return "";
	const name = localName(ghost.name);
	const score = ghost.run?.score;
	if (typeof score !== "number") return t("ghost.set", { name });
	return t(hasFinished(ghost) ? "ghost.done" : "ghost.beat", { name, score });
}

/** Whether this is a ghost that has played all its moves. @param {Player | null | undefined} player */
export const hasFinished = (player) => !!player?.run?.moves && player.moves >= player.run.moves;

/** The server's count is a few seconds old, so it may lack the viewer. @param {State} state */
export const crowdText = ({ crowd }) =>
	crowd === null ? "" : t("waiting.online", { count: Math.max(1, crowd) });
