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
			const { score, board, over, ready_t, pieces, n } = event;
			const players = room.players.map((player, seat) =>
				player && seat === event.seat
					? { ...player, score, board, over, ready_t, pieces, moves: n + 1 }
					: player,
			);
			return { players };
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

/** The seat with more points, if any. @param {Room} room */
export function leader({ players }) {
	const [first, second] = players.map((player) => player?.score ?? 0);
	return first === second ? null : Number(second > first);
}

/** The seats in the order shown: the viewer's own comes first. @param {Room} room */
export const seatOrder = (room) => (room.seat === 1 ? [1, 0] : [0, 1]);
