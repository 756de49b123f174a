// Folds a room's events into it, and answers common questions about it.

/**
 * The room after `event`, or null if an event was missed and only a fresh `room` can mend it.
 * @param {Room} room @param {RoomEvent} event @returns {Room | null}
 */
export function fold(room, event) {
	return event.v === room.v + 1 ? { ...room, ...changes(room, event), v: event.v } : null;
}

/** @param {Room} room @param {RoomEvent} event @returns {Partial<Room>} */
function changes(room, event) {
	switch (event.type) {
		case "moved": {
			const { score, board, over, ready_t, pieces, held, n, incoming, waiting } = event;
			const quest = { goals: event.goals, ice: event.ice };
			const players = room.players.map((player, seat) =>
				player && seat === event.seat
					? { ...player, ...quest, score, board, over, ready_t, pieces, held, moves: n + 1 }
					: player,
			);
			return { players, incoming, waiting };
		}
		case "ended":
			return { phase: "ended", result: event, series: event.series };
		case "rematch":
			return { rematch: event };
		default:
			return {};
	}
}

/** The viewer's own player; null for a spectator. @param {Room} room */
export const me = (room) => (room.seat === null ? null : room.players[room.seat]);

/** @param {Room} room */
export const hasGhost = (room) => room.players.some((player) => player?.ghost);

/** The other player of a seated viewer, if there is one. @param {Room} room */
export const opponent = (room) => (room.seat === null ? null : room.players[1 - room.seat]);

/** Whether the viewer is in the queue for a quick match: paired, alone, or in a warm-up.
 * @param {Room} room */
export const isQueued = ({ seat, quick, phase, previous, warm_up }) =>
	seat !== null && (!!warm_up || (quick && phase === "waiting" && !previous));

/** Whether the viewer waits alone for a quick match. @param {Room} room */
export const isSearching = (room) => isQueued(room) && !opponent(room);

/** Whether `request` has yet to take effect in `room`, and still can.
 * @param {Act} request @param {Room} room */
export function isDue(request, room) {
	const { phase, players } = room;
	switch (request.type) {
		case "resign":
			return phase === "playing";
		case "ready":
			// An event's match starts without its players, who then have a moment to turn up.
			if (room.event && phase === "playing") return !!request.ready && !me(room)?.ready;
			return phase === "waiting" && !!opponent(room) && me(room)?.ready !== request.ready;
		case "add_bot":
			return players.includes(null);
		case "kick":
			return phase === "waiting" && players.some((each) => each?.player === request.player);
		case "create":
			return !request.warm_up || isSearching(room);
		default:
			return true;
	}
}

/** Whether moves attack the other board. @param {Partial<Settings>} settings */
export const isFight = (settings) => "handicap" in settings || Boolean(settings.garbage);

/** The stones, or rows of garbage, on a seat's board. @param {Room} room @param {number} seat */
export function landed({ players, settings }, seat) {
	const stones = (players[seat]?.board ?? "").split("o").length - 1;
	return settings.garbage ? Math.floor(stones / (settings.width - 1)) : stones;
}

/** In a fight, all that a seat has against it: on its board, and waiting.
 * @param {Room} room @param {number} seat */
export const load = (room, seat) => (room.incoming ? landed(room, seat) + room.incoming[seat] : 0);

/** The sum of what is left of a player's goals. @param {Player | null} player */
export const leftToDo = (player) => Object.values(player?.goals ?? {}).reduce((a, b) => a + b, 0);

/** The seat with the smaller load, or with less left to do, or else with more points, if any.
 * @param {Room} room */
export function leader(room) {
	if (room.solo) return null;
	const [one, other] = room.players.map((player, seat) => load(room, seat) + leftToDo(player));
	if (one !== other) return Number(other < one);
	const [first, second] = room.players.map((player) => player?.score ?? 0);
	return first === second ? null : Number(second > first);
}

/** The seats in the order shown: the viewer's own comes first. @param {Room} room */
export const seatOrder = ({ solo, seat }) => (solo ? [0] : seat === 1 ? [1, 0] : [0, 1]);
