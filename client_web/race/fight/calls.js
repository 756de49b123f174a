// Picks the few things in a fight that are worth saying. It is pure: the time comes with each move.

import { t } from "../../lang/text.js";
import { landed } from "../../session/room.js";
import { nameOf } from "../wording.js";
import { plightOf, unitOf } from "./danger.js";

/** A screen reader needs about this long for one report, and the player some quiet. */
const QUIET_MS = 4000;

/** @param {Room} room @param {number} seat */
function plightIn(room, seat) {
	const waiting = room.incoming?.[seat] ?? 0;
	return plightOf(room.settings, room.players[seat]?.board ?? "", landed(room, seat), waiting);
}

export function createFightCalls() {
	/** A warning is given again only after its player has been at ease. */
	let warned = [false, false];
	/** For each seat's moves, so that news of one's own never keeps back that of an attack. */
	let reportedAt = [-Infinity, -Infinity];

	return {
		/** @param {Room} room */
		reset(room) {
			warned = warned.map((_, seat) => plightIn(room, seat).level === 2);
			reportedAt = [-Infinity, -Infinity];
		},

		/** Names a player who has just come into danger, if any. @param {Room} room */
		warning(room) {
			const before = warned;
			warned = before.map((was, seat) => plightIn(room, seat).level > (was ? 0 : 1));
			const seat = warned.findIndex((is, each) => is && !before[each]);
			if (seat < 0) return null;
			const own = seat === room.seat;
			const name = nameOf(room.players[seat]);
			return { own, words: t(own ? "fight.endangered" : "fight.reeling", { name }) };
		},

		/** What a player who cannot see the boards has to know of a move, if anything.
		 * @param {Room} room @param {Moved} moved */
		report(room, { seat, t: time, steps, attack = 0, cancelled = 0 }) {
			if (room.seat === null || time < reportedAt[seat] + QUIET_MS) return "";
			const [own, sent, unit] = [seat === room.seat, attack - cancelled, unitOf(room.settings)];
			const hit = steps.length > 1 && steps.at(-1)?.points === 0;
			const { filled, limit } = plightIn(room, room.seat);
			const news = own
				? [
						cancelled && t("fight.parried", { count: cancelled }),
						sent && t(`sent.${unit}`, { count: sent }),
						hit && t(`landed.${unit}`, { filled, limit }),
					]
				: [sent && t(`incoming.${unit}`, { count: room.incoming?.[room.seat] ?? 0 })];
			const words = news.filter(Boolean).join(" ");
			if (words) reportedAt[seat] = time;
			return words;
		},
	};
}
