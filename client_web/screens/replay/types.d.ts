// What the parts of the replay viewer share.

/** Takes each message with the room after it, as a race view does. */
type Feed = (room: Room, message: ServerMessage) => void;
type Playback = ReturnType<typeof import("./playback.js").createPlayback>;

/** One move beside the best one that could be seen. */
interface Judgement {
	seat: number;
	t: number;
	move: Move;
	points: number;
	seen: number;
	best: Move;
	best_seen: number;
	accuracy: number;
	missed: "combo" | "special" | null;
}

interface Analysis {
	players: { accuracy: number | null; moves_per_minute: number }[];
	moves: Judgement[];
}
